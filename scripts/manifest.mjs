// Writes custom-elements.json; with --check, fails if that would change it.
import { readFileSync, writeFileSync } from 'node:fs';
import { isFile } from './lib/files.mjs';
import { fromRoot, ROOT } from './lib/paths.mjs';
import { main } from './lib/run.mjs';
import { createManifest } from './manifest/create-manifest.mjs';

const FILE = fromRoot('custom-elements.json');

await main(() => {
  const text = `${JSON.stringify(createManifest(ROOT), null, 2)}\n`;
  if (!process.argv.includes('--check')) {
    writeFileSync(FILE, text);
  } else if (!isFile(FILE) || readFileSync(FILE, 'utf8') !== text) {
    throw new Error('custom-elements.json is out of date. Run `npm run manifest` and commit it.');
  }
});
