import path from 'node:path';
import { listFiles } from '../lib/files.mjs';

/** The helpers of our own tests, relative to `src` or `dist`. `hudlit/testing` is the folder `public`. */
export const UNPUBLISHED = /^addons\/testing\/(?!public\/)/;

/** The TypeScript files that ship, relative to `root/src`. */
export function publishedSources(root) {
  return listFiles(path.join(root, 'src'))
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.d.ts'))
    .filter((file) => !UNPUBLISHED.test(file));
}

/** The module entries that the source tree has, in the shape of `exports` in package.json. */
export function moduleEntries(root) {
  const named = sourcesMatching(
    root,
    /^(?:elements\/([^/]+)\/define|(?:addons\/)?([^/]+)\/(?:public\/)?index)\.ts$/,
  );
  return Object.fromEntries([
    ['.', './dist/index.js'],
    ...named.map(({ name, file }) => [`./${name}`, `./dist/${file.replace(/\.ts$/, '.js')}`]),
  ]);
}

/** The add-ons that have a classic script, as `{name, file}`. */
export function addonScripts(root) {
  return sourcesMatching(root, /^(?:addons\/)?([^/]+)\/script\.ts$/);
}

/** The name is whichever group of `pattern` matched. */
function sourcesMatching(root, pattern) {
  return publishedSources(root)
    .filter((file) => pattern.test(file))
    .map((file) => ({ file, name: pattern.exec(file).slice(1).find(Boolean) }));
}
