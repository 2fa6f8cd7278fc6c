import path from 'node:path';
import { build } from 'esbuild';
import { fromRoot, ROOT } from '../../scripts/lib/paths.mjs';
import { scratchFolder } from '../../scripts/lib/scratch.mjs';

/** This folder is a package of its own, so `hudlit` has to be resolved from the one above. */
const hudlitFromRoot = {
  name: 'hudlit-from-root',
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^hudlit($|\/)/ }, ({ path, kind, pluginData }) =>
      pluginData?.isFromRoot
        ? undefined
        : resolve(path, { kind, resolveDir: ROOT, pluginData: { isFromRoot: true } }),
    );
  },
};

/** Each peer as a user would ship it, by the URL path to serve it at. */
export async function bundlePeers(peers) {
  const outdir = scratchFolder();
  await build({
    entryPoints: peers.map(({ file }) => fromRoot('bench/peers', file)),
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    plugins: [hudlitFromRoot],
  });
  return Object.fromEntries([
    ...peers.map(({ file }) => [`/peers/${file}`, path.join(outdir, file)]),
    ['/hudlit-worker.min.js', fromRoot('dist/hudlit-worker.min.js')],
  ]);
}
