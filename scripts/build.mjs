import { buildPackage } from './build/build-package.mjs';
import { ROOT } from './lib/paths.mjs';
import { main } from './lib/run.mjs';
import { writeEditorSupport } from './manifest/editor-support.mjs';

await main(async () => {
  await buildPackage(ROOT);
  writeEditorSupport(ROOT);
});
