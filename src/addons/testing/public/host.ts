import type { Point } from '../../../core/geometry/rect.js';

export type MouseButton = 'left' | 'middle' | 'right';

/**
 * A test runner's way into a page. The functions that it runs are those of `page/`. Playwright sends
 * each as text, so none may use anything from outside itself.
 */
export interface Host {
  /** Runs a function in the page, and gives a copy of its result. */
  call<Input, Output>(run: (input: Input) => Output, input: Input): Promise<Awaited<Output>>;
  /** As `call`, but the result stays in the page. It is good only as a part of a later input. */
  hold<Input, Output>(run: (input: Input) => Output, input: Input): Promise<Awaited<Output>>;
  /** The element that the runner's own kind of reference stands for, held as by `hold`. */
  elementOf(reference: object): Promise<Element>;

  readonly mouse: {
    move(point: Point): Promise<void>;
    down(button: MouseButton): Promise<void>;
    up(button: MouseButton): Promise<void>;
  };
  readonly keyboard: {
    down(key: string): Promise<void>;
    up(key: string): Promise<void>;
    type(text: string): Promise<void>;
  };
}
