import { spawnSync } from 'node:child_process';
import { fromRoot, ROOT } from './paths.mjs';

/** The scripts behind the commands in `node_modules/.bin`, which on Windows need a shell. */
const TOOLS = {
  storybook: 'storybook/dist/bin/dispatcher.js',
  tsc: 'typescript/bin/tsc',
  'web-test-runner': '@web/test-runner/dist/bin.js',
};

/**
 * Runs a program to its end, in the checkout by default. Throws unless it succeeds. With
 * `stdio: 'pipe'` it returns the output.
 */
export function run(program, args, options = {}) {
  const { status, error, stdout } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    ...options,
  });
  if (status !== 0) {
    const reason = error ? `: ${error.message}` : '.';
    throw new Error(`\`${[program, ...args].join(' ')}\` failed${reason}`);
  }
  return stdout?.toString();
}

export function runNode(args, options) {
  run(process.execPath, args, options);
}

export function runTool(name, args, options) {
  runNode([fromRoot('node_modules', TOOLS[name]), ...args], options);
}

export function runNpm(args, options) {
  // On Windows `npm` is a batch file, which needs a shell; its script does not.
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) runNode([script, ...args], options);
  else run('npm', args, { shell: process.platform === 'win32', ...options });
}

/** Runs a script's body, and reports a failure as its message rather than as a stack trace. */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}
