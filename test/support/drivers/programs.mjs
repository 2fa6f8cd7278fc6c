import path from 'node:path';
import { isFile } from '../../../scripts/lib/files.mjs';

/** The path of the first of `names` that is on `PATH`. Else it throws, with the packages to install. */
export function findProgram(names, debianPackages) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = places.find(isFile);
  if (found) return found;
  throw new Error(`${names[0]} is not on PATH. On Debian: sudo apt-get install ${debianPackages}`);
}
