// Runs before anything is installed, so it and its imports may use only Node's own modules.
import { dependenciesAreCurrent } from './lib/dependencies.mjs';
import { ROOT } from './lib/paths.mjs';
import { main, runNpm } from './lib/run.mjs';

await main(() => {
  if (dependenciesAreCurrent(ROOT)) return;

  console.error('Installing dependencies…');
  runNpm([
    'install',
    // `prepare` builds, and the build comes back here.
    '--ignore-scripts',
    // An outer npm command hands its own settings down through the environment.
    '--include=dev',
    '--global=false',
    '--dry-run=false',
    '--no-audit',
    '--no-fund',
  ]);
});
