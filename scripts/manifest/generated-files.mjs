import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isFile, listFiles } from '../lib/files.mjs';
import { referencePages } from './reference-pages.mjs';

const REFERENCE = 'docs/reference';
/** How deep in the manifest an attribute, a member, an event or a slot lies. */
const ITEM_DEPTH = 6;

/** JSON with each item of a class on one line, which is small and shows a change as one line. */
export function formatManifest(value, depth = 0) {
  const isFlat = depth >= ITEM_DEPTH || typeof value !== 'object' || value === null;
  if (isFlat || Object.keys(value).length === 0) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(([key, item]) => {
    const label = isList ? '' : `${JSON.stringify(key)}: `;
    return `${' '.repeat(depth + 1)}${label}${formatManifest(item, depth + 1)}`;
  });
  const [open, close] = isList ? '[]' : '{}';
  return `${open}\n${lines.join(',\n')}\n${' '.repeat(depth)}${close}`;
}

/** The text of each generated file, by its path from the root. A page that should go has none. */
function generatedFiles(root, manifest) {
  return new Map([
    ['custom-elements.json', `${formatManifest(manifest)}\n`],
    ...listFiles(path.join(root, REFERENCE)).map((file) => [`${REFERENCE}/${file}`, undefined]),
    ...[...referencePages(manifest)].map(([file, text]) => [`${REFERENCE}/${file}`, text]),
  ]);
}

/** The files that `writeGenerated` would change. */
export function staleFiles(root, manifest) {
  const textOf = (file) => (isFile(file) ? readFileSync(file, 'utf8') : undefined);
  return [...generatedFiles(root, manifest)]
    .filter(([file, text]) => textOf(path.join(root, file)) !== text)
    .map(([file]) => file)
    .sort();
}

export function writeGenerated(root, manifest) {
  mkdirSync(path.join(root, REFERENCE), { recursive: true });
  for (const [file, text] of generatedFiles(root, manifest)) {
    if (text === undefined) rmSync(path.join(root, file));
    else writeFileSync(path.join(root, file), text);
  }
}
