import { ensureBrowser } from './lib/ensure-browser.mjs';
import { main } from './lib/run.mjs';

await main(ensureBrowser);
