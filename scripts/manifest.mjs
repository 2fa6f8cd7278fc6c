// Writes custom-elements.json and docs/reference; with --check, fails if that would change them.
import { ROOT } from './lib/paths.mjs';
import { main } from './lib/run.mjs';
import { createManifest } from './manifest/create-manifest.mjs';
import { staleFiles, writeGenerated } from './manifest/generated-files.mjs';

await main(() => {
  const manifest = createManifest(ROOT);
  if (!process.argv.includes('--check')) {
    writeGenerated(ROOT, manifest);
    return;
  }
  const stale = staleFiles(ROOT, manifest);
  if (stale.length > 0) {
    throw new Error(`Out of date: ${stale.join(', ')}. Run \`npm run manifest\` and commit them.`);
  }
});
