import path from 'node:path';

/**
 * An esbuild plugin for an add-on's classic script: `src/index.ts` becomes the global `Hudlit`, and
 * `src/elements/addon-kit.ts` its `_addonKit`.
 * Tags reached any other way would be second copies of their classes, so that is an error.
 */
export function sharedRuntimePlugin(root) {
  const index = path.join(root, 'src/index.js');
  const kit = path.join(root, 'src/elements/addon-kit.js');
  const elements = path.join(root, 'src/elements') + path.sep;

  return {
    name: 'shared-runtime',
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path: specifier, resolveDir }) => {
        const file = path.resolve(resolveDir, specifier);
        if (file === index) return { path: 'Hudlit', namespace: 'global' };
        if (file === kit) return { path: 'Hudlit._addonKit', namespace: 'global' };
        if (!file.startsWith(elements)) return undefined;
        return { errors: [{ text: "An add-on's script imports elements from src/index.js." }] };
      });
      build.onLoad({ filter: /./, namespace: 'global' }, ({ path: name }) => ({
        contents: `module.exports = ${name};`,
      }));
    },
  };
}
