import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { listFiles } from '../lib/files.mjs';
import { runTool } from '../lib/run.mjs';
import { UNPUBLISHED } from './entries.mjs';
import { deferModulesToFirstCopy } from './first-copy.mjs';
import { bundledLicenses } from './licenses.mjs';
import { classicScriptOptions, LICENSES_FILE, moduleOptions } from './options.mjs';

/** Writes `root/dist` afresh from `root/src`. */
export async function buildPackage(root) {
  const dist = path.join(root, 'dist');
  rmSync(dist, { recursive: true, force: true });

  await build(moduleOptions(root));
  deferModulesToFirstCopy(root);
  const scripts = await Promise.all(classicScriptOptions(root).map((options) => build(options)));
  const metafiles = scripts.map(({ metafile }) => metafile);
  writeFileSync(path.join(dist, LICENSES_FILE), bundledLicenses(root, metafiles));

  // Checking is `npm run typecheck`'s job, and would slow every install from git.
  runTool('tsc', ['--emitDeclarationOnly', '--noCheck'], { cwd: root });
  for (const file of listFiles(dist)) {
    if (UNPUBLISHED.test(file)) rmSync(path.join(dist, file));
  }
}
