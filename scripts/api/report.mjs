import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { listFiles } from '../lib/files.mjs';
import { readJson } from '../lib/paths.mjs';
import { classesOf, itemsOf } from '../manifest/read-manifest.mjs';
import { readDeclarations } from './declarations.mjs';

const HEADER = '# The public API. `npm run api` writes this; see docs/compatibility.md.';

/** All that programs, markup and skins can rely on, from the package as it is built in `root`. */
export async function apiReport(root) {
  const read = (file) => readJson(path.join(root, file));
  const { name, exports, engines, peerDependencies } = read('package.json');
  const dist = path.join(root, 'dist');
  const targets = Object.entries(exports).map(([key, file]) => [path.posix.join(name, key), file]);
  // The frameworks' types only repeat the tags.
  const isModule = ([, file]) => /^\.\/dist\/(?!types\/)[^*]*\.js$/.test(file);
  const declarationOf = ([entry, file]) => [entry, path.join(root, file.replace(/js$/, 'd.ts'))];
  const types = readDeclarations(
    dist,
    Object.fromEntries(targets.filter(isModule).map(declarationOf)),
  );

  const sections = {
    Needs: Object.entries({ ...engines, ...peerDependencies }).map((need) => need.join(' ')),
    Files: [
      ...targets.filter((target) => !isModule(target)).map(([entry]) => entry),
      ...listFiles(dist).filter((file) => file.endsWith('.min.js')),
    ],
    Modules: types.exports,
    Markup: markupLines(read('custom-elements.json')),
    'Names in values and skins': await nameLines(dist, read('skin.schema.json')),
    Exports: types.exported,
    'Types that are reached, but not exported': types.unexported,
    'Global types': types.globals,
  };
  const texts = Object.entries(sections).map(([title, lines]) =>
    [`# ${title}`, ...lines].join('\n'),
  );
  return `${[HEADER, ...texts].join('\n\n')}\n`;
}

/** What a class inherits stands under the class that declares it. */
function markupLines(manifest) {
  return classesOf(manifest)
    .flatMap((classDoc) => {
      const owner = classDoc.tagName ? `<${classDoc.tagName}>` : classDoc.name;
      const lines = (list, describe) =>
        itemsOf([classDoc], list).map((item) => `${owner} ${describe(item)}`);
      return [
        ...lines('attributes', ({ name, default: initial }) =>
          initial === undefined ? name : `${name} = ${initial}`,
        ),
        ...lines('events', ({ name }) => `fires ${name}`),
        ...lines('slots', ({ name }) => `has slot "${name}"`),
      ];
    })
    .sort();
}

/** The names that users write inside attributes and files, where no type lists them. */
async function nameLines(dist, skinSchema) {
  const load = (file) => import(pathToFileURL(path.join(dist, file)));
  const { COMMAND_NAMES } = await load('elements/commands/commands.js');
  const { PRESET_NAMES } = await load('elements/motion/presets.js');
  const { BUILT_IN_FORMATS } = await load('core/data/formats.js');
  const { DEFAULT_BINDINGS } = await load('core/input/input-map.js');
  const { DEFAULT_SKIN } = await load('core/skin/default-skin.js');
  const { BUILT_IN_SKINS } = await load('browser/assets/skin-chain.js');

  const kinds = {
    action: Object.keys(DEFAULT_BINDINGS),
    command: COMMAND_NAMES,
    format: [...BUILT_IN_FORMATS.keys()],
    preset: PRESET_NAMES,
    skin: [...BUILT_IN_SKINS.keys()],
    state: [...new Set(Object.values(DEFAULT_SKIN.styles).flatMap(statesOf))],
    'style key': Object.keys(skinSchema.definitions.style.properties),
    token: Object.keys(DEFAULT_SKIN.tokens),
    style: Object.entries(DEFAULT_SKIN.styles).flatMap(([style, { pieces = {} }]) => [
      style,
      ...Object.keys(pieces).map((piece) => `${style}, piece ${piece}`),
    ]),
  };
  return Object.entries(kinds).flatMap(([kind, names]) =>
    names.map((name) => `${kind} ${name}`).sort(),
  );
}

function statesOf({ states = {}, pieces = {} }) {
  return [...Object.keys(states), ...Object.values(pieces).flatMap(statesOf)];
}

/** The lines that only the first report has, and those that only the second has. */
export function compareReports(before, after) {
  const [old, current] = [before, after].map((text) => new Set(text.split(/\r?\n/)));
  return {
    gone: [...old].filter((line) => !current.has(line)),
    added: [...current].filter((line) => !old.has(line)),
  };
}
