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
