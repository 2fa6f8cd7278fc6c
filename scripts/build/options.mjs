import path from 'node:path';
import { readJson } from '../lib/paths.mjs';
import { addonScripts, publishedSources } from './entries.mjs';
import { finishScriptPlugin } from './finish-script-plugin.mjs';
import { deferGlobalToFirstCopy } from './first-copy.mjs';
import { flatScriptPlugin } from './flat-script-plugin.mjs';
import { minifyCssPlugin } from './minify-css-plugin.mjs';
import { sharedRuntimePlugin } from './shared-runtime-plugin.mjs';

export const LICENSES_FILE = 'THIRD-PARTY-LICENSES.txt';

/** esbuild's options for the ES modules: a file for each source file, so that entries share code. */
export function moduleOptions(root) {
  return {
    ...commonOptions(root),
    entryPoints: publishedSources(root).map((file) => `src/${file}`),
    outbase: 'src',
    outdir: 'dist',
    format: 'esm',
    plugins: [minifyCssPlugin()],
  };
}

/** esbuild's options for each classic script, `hudlit.min.js` first. */
export function classicScriptOptions(root) {
  const { version } = readJson(path.join(root, 'package.json'));
  const common = {
    ...commonOptions(root),
    bundle: true,
    minify: true,
    format: 'iife',
    metafile: true,
    plugins: [minifyCssPlugin(), finishScriptPlugin()],
    legalComments: 'eof',
    banner: { js: `/*! Hudlit ${version}, MIT licence. Bundled libraries: ${LICENSES_FILE} */` },
  };
  const runtime = {
    ...common,
    entryPoints: ['src/index.ts'],
    outfile: 'dist/hudlit.min.js',
    globalName: 'Hudlit',
    footer: { js: deferGlobalToFirstCopy('Hudlit') },
    plugins: [...common.plugins, flatScriptPlugin()],
  };
  const addons = addonScripts(root).map(({ name, file }) => ({
    ...common,
    entryPoints: [`src/${file}`],
    outfile: `dist/hudlit-${name}.min.js`,
    plugins: [...common.plugins, sharedRuntimePlugin(root)],
  }));
  return [runtime, ...addons];
}

function commonOptions(root) {
  return {
    absWorkingDir: root,
    target: 'es2022',
    logOverride: {
      // A file that registers a tag but is missing from `sideEffects` would be dropped.
      'ignored-bare-import': 'error',
      'empty-import-meta': 'error',
    },
  };
}
