import { existsSync } from 'node:fs';
import path from 'node:path';
import { readJson } from './paths.mjs';
import { runNpm } from './run.mjs';

/** Installs what the package in `root` needs, unless it has it already. */
export function installDependencies(root) {
  if (dependenciesAreCurrent(root)) return;

  console.error('Installing dependencies…');
  runNpm(
    [
      'install',
      // `prepare` builds, and the build comes back here.
      '--ignore-scripts',
      // An outer npm command hands its own settings down through the environment.
      '--include=dev',
      '--global=false',
      '--dry-run=false',
      '--no-audit',
      '--no-fund',
    ],
    { cwd: root },
  );
}

/**
 * Whether `node_modules` holds what the lockfile asks for. Versions are compared, not file times,
 * which every change of branch disturbs.
 */
function dependenciesAreCurrent(root) {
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
