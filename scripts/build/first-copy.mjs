// A page may load Hudlit twice, and its tags then belong to the first copy. A widget, a part or an
// add-on that was made from the second copy's classes would be a stranger to them. So the first copy
// leaves its exports on the document, and each later one hands those out in place of its own.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isFile } from '../lib/files.mjs';
import { moduleEntries } from './entries.mjs';

const KEY = "[Symbol.for('hudlit.exports')]";
/** esbuild ends a module with one list of all that it exports. */
const EXPORT_LIST = /^export \{([^}]*)\};\n$(?![^])/m;

/** Code for the end of a classic script that has put its exports in the global `name`. */
export function deferGlobalToFirstCopy(name) {
  return `if (globalThis.document) ${name} = document${KEY} ??= ${name};`;
}

/** Rewrites the built modules through which users and add-ons reach the runtime. */
export function deferModulesToFirstCopy(root) {
  const tags = Object.values(moduleEntries(root)).filter((file) => file.endsWith('/define.js'));
  for (const file of tags) rewrite(path.join(root, file));
  rewrite(path.join(root, 'dist/elements/addon-kit.js'), { within: '?._addonKit' });
  rewrite(path.join(root, 'dist/index.js'), { offersItsOwn: true });
}

function rewrite(file, { within = '', offersItsOwn = false } = {}) {
  if (!isFile(file)) return;
  const code = readFileSync(file, 'utf8');
  const list = EXPORT_LIST.exec(code);
  if (!list) {
    if (/^export /m.test(code)) throw new Error(`${file} does not end in a list of its exports.`);
    return;
  }
  const exported = [...list[1].matchAll(/([\w$]+)(?: as ([\w$]+))?/g)].map(
    ([, local, name = local]) => ({ local, name }),
  );
  const own = exported.map(({ local, name }) => `${name}: ${local}`).join(', ');
  const lines = [
    ...(offersItsOwn ? [`if (globalThis.document) document${KEY} ??= { ${own} };`] : []),
    `const $first = (name, own) => globalThis.document?.${KEY}${within}?.[name] ?? own;`,
    // The annotation lets a bundler drop what nobody imports.
    ...exported.map(
      ({ local, name }) => `const $${name} = /* @__PURE__ */ $first('${name}', ${local});`,
    ),
    `export { ${exported.map(({ name }) => `$${name} as ${name}`).join(', ')} };`,
  ];
  writeFileSync(file, `${code.slice(0, list.index)}${lines.join('\n')}\n`);
}
