import { sendCommand } from './command.js';

/** A test or a hook of Mocha's. */
interface Runnable {
  title: string;
  ctx: { currentTest?: Runnable };
  parent: { eachTest(visit: (test: Runnable) => void): void };
  type: 'test' | 'hook';
  run: (this: Runnable, done: unknown) => unknown;
  skip(): never;
}

let running: Runnable | undefined;
let lacking: Promise<string[]> | undefined;

// Mocha tells only a `function`'s `this` what is running, and a helper has none.
const { Mocha } = globalThis as { Mocha?: { Runnable: { prototype: Runnable } } };
if (Mocha) {
  const { run } = Mocha.Runnable.prototype;
  Mocha.Runnable.prototype.run = function (done) {
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    running = this;
    return run.call(this, done);
  };
}

/** Whether this browser's driver has a capability. `test/support/drivers` lists what each lacks. */
export async function driverCan(capability: string): Promise<boolean> {
  lacking ??= sendCommand('lacks') as Promise<string[]>;
  return !(await lacking).includes(capability);
}

/**
 * Skips the rest of the running test, and names the capability in its title, unless the driver has
 * it. For a capability of the browser itself, say whether it is there. The input helpers ask for
 * what they use.
 */
export async function needs(capability: string, isPresent?: boolean): Promise<void> {
  if (isPresent ?? (await driverCan(capability))) return;
  if (!running) throw new Error(`This browser or its driver lacks ${capability}.`);
  const name = (test: Runnable | undefined): void => {
    if (test && !test.title.includes('[needs ')) test.title += ` [needs ${capability}]`;
  };
  if (running.title.startsWith('"before all"')) running.parent.eachTest(name);
  else name(running.type === 'hook' ? running.ctx.currentTest : running);
  running.skip();
}
