// Runs before anything is installed, so it and its imports may use only Node's own modules.
import { installDependencies } from './lib/dependencies.mjs';
import { ROOT } from './lib/paths.mjs';
import { main } from './lib/run.mjs';

await main(() => installDependencies(ROOT));
