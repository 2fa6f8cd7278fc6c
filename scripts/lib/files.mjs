import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

/** Every file below `folder`, as sorted relative paths with forward slashes; none if it is absent. */
export function listFiles(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .filter((file) => isFile(path.join(folder, file)))
    .map((file) => file.replaceAll(path.sep, '/'))
    .sort();
}

export function isFile(file) {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
