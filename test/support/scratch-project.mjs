import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { fromRoot } from '../../scripts/lib/paths.mjs';
import { scratchFolder } from '../../scripts/lib/scratch.mjs';

const SETTINGS = ['package.json', 'tsconfig.json', 'src/core/tsconfig.json', 'eslint.config.js'];

/** A project with this one's settings and dependencies, and `files` for its source. */
export function scratchProject(files) {
  const settings = SETTINGS.map((name) => [name, readFileSync(fromRoot(name), 'utf8')]);
  const root = scratchFolder({ ...Object.fromEntries(settings), ...files });
  symlinkSync(fromRoot('node_modules'), path.join(root, 'node_modules'), 'junction');
  return root;
}
