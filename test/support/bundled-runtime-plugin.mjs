import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { isFile } from '../../scripts/lib/files.mjs';
import { fromRoot, ROOT } from '../../scripts/lib/paths.mjs';

const ENTRY = 'src/index.ts';
const RUNTIME = '/src/runtime.bundle.js';
const WORKER = '/src/addons/worker/thread/main.js';
const APART = '?apart';

const OPTIONS = { absWorkingDir: ROOT, format: 'esm', target: 'es2022', write: false };

/**
 * Saves each test file from fetching the hundreds of modules that `src/index.ts` imports. They are
 * served as one, and each one's own URL re-exports its part, so that a test still reaches any
 * module. What loads on first use still does, and a test file or a `-worker.js` that does not import
 * all of Hudlit gets the modules apart.
 */
export function bundledRuntimePlugin() {
  let files;

  return {
    name: 'hudlit-bundled-runtime',

    async serverStart({ app }) {
      files = new Map([...(await runtimeFiles()), ...(await workerFiles())]);
      app.middleware.unshift(async (context, next) => {
        await next();
        const isCode = /^\/(src|node_modules)\//.test(context.path) && context.status === 200;
        if (isCode) context.set('Cache-Control', 'max-age=3600');
      });
    },

    serve: (context) => files.get(context.url),

    transformImport({ source, context }) {
      const isRoot = /^\/test\/.*(\.test|-worker)\.js$/.test(context.path);
      const isApart = isRoot ? !importsEntry(fromRoot(context.path)) : context.url.endsWith(APART);
      const isOurs = source.startsWith('.') && !source.includes('/node_modules/');
      return isApart && isOurs ? source + APART : undefined;
    },
  };
}

/** Pairs of a URL and its text. */
async function runtimeFiles() {
  const { metafile: graph } = await bundle({ entryPoints: [ENTRY], metafile: true }, RUNTIME);
  const others = Object.keys(graph.inputs).filter((file) => file !== ENTRY);
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: [ENTRY, ...others],
    outdir: '.cache',
    metafile: true,
  });

  // The entry comes first, so that modules run in the order that it gives them.
  const lines = [`import './${ENTRY}';`];
  const parts = Object.values(metafile.outputs).map(({ entryPoint, exports }, index) => {
    const inward = exports.map((name) => `${name} as m${index}_${name}`);
    const outward = exports.map((name) => `m${index}_${name} as ${name}`);
    lines.push(`export { ${inward} } from './${entryPoint}';`);
    return [`/${entryPoint}`, `export { ${outward} } from '${RUNTIME}';`];
  });
  const stdin = { contents: lines.join('\n'), resolveDir: ROOT };
  return [...parts, ...filesOf(await bundle({ stdin, sourcemap: true }, RUNTIME))];
}

async function workerFiles() {
  const entryPoints = [fromRoot(WORKER.replace(/js$/, 'ts'))];
  return filesOf(await bundle({ entryPoints, sourcemap: true, plugins: [] }, WORKER));
}

function bundle(options, url) {
  return build({
    ...OPTIONS,
    bundle: true,
    packages: 'external',
    ignoreAnnotations: true,
    outfile: fromRoot(url),
    plugins: [leaveDynamicImports],
    ...options,
  });
}

const leaveDynamicImports = {
  name: 'leave-dynamic-imports',
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind, path: source, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      return { external: true, path: urlOf(moduleAt(path.resolve(resolveDir, source))) };
    });
  },
};

function filesOf({ outputFiles }) {
  return outputFiles.map((file) => [urlOf(file.path), file.text]);
}

function urlOf(file) {
  return `/${path.relative(ROOT, file).replaceAll(path.sep, '/')}`;
}

function moduleAt(file) {
  return isFile(file) ? file : file.replace(/\.js$/, '.ts');
}

/** Whether a module's static imports lead to `src/index.ts`. */
function importsEntry(file, seen = new Set()) {
  if (file === fromRoot(ENTRY)) return true;
  if (seen.has(file) || !isFile(file)) return false;
  seen.add(file);
  const imports = /^(?:import|export) (?!type )(?:[^;']*from )?'(\.[^']+)';/gm;
  return [...readFileSync(file, 'utf8').matchAll(imports)].some(([, source]) =>
    importsEntry(moduleAt(path.resolve(path.dirname(file), source)), seen),
  );
}
