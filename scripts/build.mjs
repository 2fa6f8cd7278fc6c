import { buildPackage } from './build/build-package.mjs';
import { ROOT } from './lib/paths.mjs';
import { main } from './lib/run.mjs';

await main(() => buildPackage(ROOT));
