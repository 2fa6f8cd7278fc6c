import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { readJson } from '../lib/paths.mjs';
import { htmlCustomData } from './html-custom-data.mjs';
import { tagTypes } from './tag-types.mjs';

const FRAMEWORKS = ['preact', 'react', 'solid', 'svelte', 'vue'];

/** The entries of the frameworks' types, in the shape of `exports` in package.json. */
export const TYPE_ENTRIES = Object.fromEntries(
  FRAMEWORKS.map((name) => [`./types/${name}`, `./dist/types/${name}.js`]),
);

/**
 * Adds the frameworks' types and VS Code's custom data to `root/dist`. It reads the committed
 * manifest, since making one would slow every install from git.
 */
export function writeEditorSupport(root) {
  const manifest = readJson(path.join(root, 'custom-elements.json'));
  const write = (file, text) => writeFileSync(path.join(root, file), text);
  const declarations = fileURLToPath(new URL('types', import.meta.url));
  cpSync(declarations, path.join(root, 'dist/types'), { recursive: true });
  write('dist/types/tags.d.ts', tagTypes(manifest));
  // Empty modules, so that importing the types as a side effect does no harm.
  for (const file of Object.values(TYPE_ENTRIES)) write(file, 'export {};\n');
  write('dist/html-custom-data.json', JSON.stringify(htmlCustomData(manifest)));
}
