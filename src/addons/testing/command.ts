interface Reply {
  result?: unknown;
  error?: string;
}

interface RunnerCommands {
  executeServerCommand(command: string, payload: object): Promise<Reply>;
}

/** Runs a command of the test runner's input plugin, and gives its result. */
export async function sendCommand(name: string, payload: object = {}): Promise<unknown> {
  // Imported late because it reads `window` as it loads, and untyped because its declarations
  // would bring Node's globals into the whole program.
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion
  const runner = (await import('@web/test-runner-commands' as string)) as RunnerCommands;
  const { result, error } = await runner.executeServerCommand(`hudlit:${name}`, payload);
  if (error !== undefined) throw new Error(error);
  return result;
}

// Kept from the start, so that tests can count or replace the global.
const requestFrame = globalThis.requestAnimationFrame;

/**
 * Waits until a whole frame has been drawn. Pointer events and screen changes reach the page with a
 * frame, which may be after the browser has acknowledged them.
 */
export async function wholeFrame(): Promise<void> {
  for (let count = 0; count < 2; count++) await new Promise((done) => requestFrame(done));
}

let hasSentInput = false;
export const heldKeys = new Set<string>();

export async function sendInput(name: string, payload?: object): Promise<void> {
  hasSentInput = true;
  // Firefox aims a move by the last layout, which may be older than the test's elements.
  document.documentElement.getClientRects();
  await sendCommand(name, payload);
}

/** Cancels touches, parks the mouse away from the stage, and releases its buttons and all keys. */
export async function resetInput(): Promise<void> {
  if (!hasSentInput) return;
  hasSentInput = false;
  heldKeys.clear();
  await sendCommand('reset-input');
  await wholeFrame();
}
