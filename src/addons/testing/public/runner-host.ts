import type { Host } from './host.js';

interface RunnerCommands {
  sendMouse(payload: object): Promise<void>;
  sendKeys(payload: object): Promise<void>;
}

/**
 * Imported late because it reads `window` as it loads, and untyped because its declarations would
 * bring Node's globals into the whole program.
 */
function commands(): Promise<RunnerCommands> {
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion
  return import('@web/test-runner-commands' as string) as Promise<RunnerCommands>;
}

const sendMouse = async (payload: object): Promise<void> => (await commands()).sendMouse(payload);
const sendKeys = async (payload: object): Promise<void> => (await commands()).sendKeys(payload);

const call: Host['call'] = (run, input) => Promise.resolve(run(input));

/** For a test that runs in the page, under web-test-runner. It needs only the stock commands. */
export const runnerHost: Host = {
  call,
  hold: call,
  elementOf: (element) => Promise.resolve(element as Element),
  mouse: {
    move: ({ x, y }) => sendMouse({ type: 'move', position: [Math.round(x), Math.round(y)] }),
    down: (button) => sendMouse({ type: 'down', button }),
    up: (button) => sendMouse({ type: 'up', button }),
  },
  keyboard: {
    down: (down) => sendKeys({ down }),
    up: (up) => sendKeys({ up }),
    type: (type) => sendKeys({ type }),
  },
};
