import { existsSync } from 'node:fs';
import path from 'node:path';
import { readJson } from './paths.mjs';

/**
 * Whether `node_modules` holds what the lockfile asks for. Versions are compared, not file times,
 * which every change of branch disturbs.
 */
export function dependenciesAreCurrent(root) {
  const { packages } = readJson(path.join(root, 'package-lock.json'));
  const manifest = readJson(path.join(root, 'package.json'));
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });

  return (
    declared.every((name) => `node_modules/${name}` in packages) &&
    Object.entries(packages).every(([folder, locked]) => isSatisfied(root, folder, locked))
  );
}

function isSatisfied(root, folder, locked) {
  if (!folder.startsWith('node_modules/') || locked.link) return true;
  const manifest = path.join(root, folder, 'package.json');
  if (!existsSync(manifest)) return Boolean(locked.optional);
  return readJson(manifest).version === locked.version;
}
