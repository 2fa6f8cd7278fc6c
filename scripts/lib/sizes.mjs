import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { fromRoot, ROOT } from './paths.mjs';

const MENU_TAGS = ['stage', 'scene', 'label', 'button', 'slider', 'scroll-view'];

/** The size budgets, in kB minified and gzipped. Each `measure` reads the built package. */
export const SIZES = [
  { name: 'menu', limit: 45, measure: measureMenu },
  {
    name: 'hudlit.min.js',
    limit: 100,
    measure: () => gzippedKilobytes(readFileSync(fromRoot('dist/hudlit.min.js'))),
  },
];

function measureMenu() {
  return measureBundle(MENU_TAGS.map((tag) => `import 'hudlit/${tag}';`).join('\n'), ROOT);
}

/** What a user's bundler makes of a module, leaving out chunks that load on first use. */
export async function measureBundle(contents, resolveDir) {
  const { metafile, outputFiles } = await build({
    absWorkingDir: ROOT,
    stdin: { contents, resolveDir },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    outdir: 'menu',
    write: false,
    metafile: true,
  });

  const eager = new Set(['menu/stdin.js']);
  for (const chunk of eager) {
    const imports = metafile.outputs[chunk].imports;
    for (const { kind, path } of imports) if (kind === 'import-statement') eager.add(path);
  }
  return [...eager]
    .map((chunk) => outputFiles.find((file) => file.path === fromRoot(chunk)))
    .reduce((total, file) => total + gzippedKilobytes(file.contents), 0);
}

function gzippedKilobytes(bytes) {
  return gzipSync(bytes, { level: 9 }).length / 1000;
}
