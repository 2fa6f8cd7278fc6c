import path from 'node:path';
import { build as bundle } from 'esbuild';

const NAMESPACE = 'flat-script';
const TABLE = `${NAMESPACE}:table`;
const ADDON = /\/addons\//;

/**
 * An esbuild plugin for a script that holds its own load-on-first-use modules. esbuild would wrap
 * each of those, and all that it imports, in a function to run later, which adds about 4% to the
 * script. Here they run once the entry has, and `import()` finds them in a table. An add-on is a
 * script of its own, so `import()` finds nothing of one.
 */
export function flatScriptPlugin() {
  return {
    name: NAMESPACE,
    async setup(build) {
      const { absWorkingDir: root, entryPoints } = build.initialOptions;
      const entry = path.join(root, entryPoints[0]);
      const deferred = await deferredFiles(root, entry);

      build.onResolve({ filter: /./ }, async ({ path: specifier, kind, resolveDir }) => {
        if (kind === 'entry-point') return { namespace: NAMESPACE, path: 'entry' };
        if (specifier === TABLE) return { namespace: NAMESPACE, path: 'table' };
        if (kind !== 'dynamic-import') return undefined;
        if (ADDON.test(specifier)) return { namespace: NAMESPACE, path: 'addon' };
        const file = await build.resolve(specifier, { kind: 'import-statement', resolveDir });
        const index = deferred.indexOf(file.path);
        return index < 0 ? undefined : { namespace: NAMESPACE, path: String(index) };
      });

      const sources = {
        entry: entrySource(entry, deferred),
        table: 'export const table = [];',
        addon: 'export {};',
      };
      build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path: name }) => ({
        contents: sources[name] ?? standInSource(name),
        resolveDir: root,
      }));
    },
  };
}

const leaveAddons = {
  name: 'leave-addons',
  setup: (build) => build.onResolve({ filter: ADDON }, () => ({ external: true })),
};

/** The files that `import()` names, anywhere under `entry`. */
async function deferredFiles(root, entry) {
  const { metafile } = await bundle({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
    plugins: [leaveAddons],
  });
  const files = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind, external }) => kind === 'dynamic-import' && !external)
    .map((file) => path.join(root, file.path));
  return [...new Set(files)].sort();
}

function entrySource(entry, deferred) {
  const names = deferred.map((_, index) => `module${index}`);
  return [
    "'use strict';",
    `export * from ${JSON.stringify(entry)};`,
    `import { table } from '${TABLE}';`,
    ...deferred.map((file, index) => `import * as ${names[index]} from ${JSON.stringify(file)};`),
    `table.push(${names.join()});`,
  ].join('\n');
}

/** A module that exports `then` is a thenable, so `import()` gives what it resolves to. */
function standInSource(index) {
  return `import { table } from '${TABLE}';
    export const then = (resolve) => resolve(table[${index}]);`;
}
