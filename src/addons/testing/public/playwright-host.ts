import type { Host, MouseButton } from './host.js';

/** What is used of Playwright's `Page`. */
export interface PlaywrightPage {
  evaluate(run: never, input: never): Promise<unknown>;
  evaluateHandle(run: never, input: never): Promise<unknown>;
  readonly mouse: {
    move(x: number, y: number): Promise<void>;
    down(options: { button: MouseButton }): Promise<void>;
    up(options: { button: MouseButton }): Promise<void>;
  };
  readonly keyboard: Host['keyboard'];
}

/** What is used of Playwright's `Locator`. */
export interface PlaywrightLocator {
  elementHandle(): Promise<unknown>;
}

/** @internal */
export function playwrightHost(page: PlaywrightPage): Host {
  return {
    call: (run, input) => page.evaluate(run as never, input as never) as never,
    hold: (run, input) => page.evaluateHandle(run as never, input as never) as never,
    elementOf: (locator) => (locator as PlaywrightLocator).elementHandle() as Promise<Element>,
    mouse: {
      move: ({ x, y }) => page.mouse.move(x, y),
      down: (button) => page.mouse.down({ button }),
      up: (button) => page.mouse.up({ button }),
    },
    keyboard: page.keyboard,
  };
}
