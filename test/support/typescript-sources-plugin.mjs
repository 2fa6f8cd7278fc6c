import path from 'node:path';
import { isFile } from '../../scripts/lib/files.mjs';
import { fromRoot } from '../../scripts/lib/paths.mjs';

/** Lets JavaScript tests import `x.ts` as `x.js`; esbuild's plugin does so only for TypeScript. */
export function typescriptSourcesPlugin() {
  return {
    name: 'hudlit-typescript-sources',

    resolveImport({ source, context }) {
      if (!source.startsWith('.')) return undefined;
      const urlPath = path.posix.join(path.posix.dirname(context.path), source);
      return isTypeScript(urlPath) ? asTypeScript(source) : undefined;
    },

    // A computed `import()` cannot be rewritten. Forwarding it keeps one copy of the module.
    serve(context) {
      if (!isTypeScript(context.path)) return undefined;
      return `export * from ${JSON.stringify(asTypeScript(context.path))};`;
    },
  };
}

function isTypeScript(urlPath) {
  return urlPath.endsWith('.js') && isFile(fromRoot(asTypeScript(urlPath)));
}

function asTypeScript(specifier) {
  return specifier.replace(/\.js$/, '.ts');
}
