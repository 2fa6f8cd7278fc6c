import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { fromRoot, readJson } from '../../scripts/lib/paths.mjs';

/** Puts the built package where an install would, so that Vite bundles it as a dependency. */
export function installPackage(root) {
  const modules = path.join(root, 'node_modules');
  for (const name of ['package.json', 'dist'])
    cpSync(fromRoot(name), path.join(modules, 'hudlit', name), { recursive: true });
  for (const name of Object.keys(readJson(fromRoot('package.json')).dependencies)) {
    mkdirSync(path.dirname(path.join(modules, name)), { recursive: true });
    symlinkSync(fromRoot(`node_modules/${name}`), path.join(modules, name), 'junction');
  }
}
