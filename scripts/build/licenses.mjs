import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readJson } from '../lib/paths.mjs';

/** The licence texts of the packages that esbuild's `metafiles` show to have been bundled. */
export function bundledLicenses(root, metafiles) {
  const folders = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .map((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0])
    .filter(Boolean);
  const notices = [...new Set(folders)].map((folder) => noticeOf(path.join(root, folder)));
  return notices.sort().join('\n\n');
}

function noticeOf(folder) {
  const { name, version, license } = readJson(path.join(folder, 'package.json'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(path.join(folder, file), 'utf8').trim() : '';
  return `==== ${name} ${version} (${license}) ====\n\n${text}\n`;
}
