// Installs the libraries of examples/stacks, and the built package among them.
import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { installDependencies } from './lib/dependencies.mjs';
import { fromRoot } from './lib/paths.mjs';
import { main } from './lib/run.mjs';

const STACKS = fromRoot('examples/stacks');

await main(() => {
  installDependencies(STACKS);
  // A copy, as a user has: through a link, the package's types would not find the frameworks.
  const installed = path.join(STACKS, 'node_modules/hudlit');
  // Vite keeps what it has bundled of the last copy.
  for (const stale of [installed, path.join(STACKS, 'node_modules/.vite')]) {
    rmSync(stale, { recursive: true, force: true });
  }
  for (const name of ['package.json', 'dist']) {
    cpSync(fromRoot(name), path.join(installed, name), { recursive: true });
  }
});
