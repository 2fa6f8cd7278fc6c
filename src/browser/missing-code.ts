import { HudError } from '../core/errors.js';

/** For the `catch` of an `import()`. `purpose` completes "the code for …". */
export function missingCode(purpose: string): (cause: unknown) => never {
  return (cause) => {
    const remedy = 'Check the network, and serve all the files of your bundle.';
    throw new HudError('load-failed', `the code for ${purpose} did not load. ${remedy}`, { cause });
  };
}
