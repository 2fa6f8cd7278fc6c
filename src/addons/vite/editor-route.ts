import { existsSync } from 'node:fs';
import { FILES_POINTER, FILES_ROUTE } from './files-route.js';
import type { Config, Resolver, Server } from './vite-types.js';

/** What the editor opens with. URLs are written as the game's page would write them. */
export interface EditorOptions {
  /** The game's page, whose stage gives the resolution, stores, skin and strings: `index.html`. */
  readonly page?: string;
  /** The scene to open first. By default it is the first that the page shows. */
  readonly scene?: string;
  /** The skin to open. By default it is the page's. */
  readonly skin?: string;
  /** A JSON file of each store's data, by its name: `sample-data.json`, if there is one. */
  readonly sampleData?: string;
  /** Modules to import first, such as `/src/widgets.js` for the game's own widgets. */
  readonly modules?: readonly string[];
}

const EDITOR_ROUTE = '@hudlit/editor';
const SAMPLE_DATA = 'sample-data.json';
export const EDITOR_MODULE = '/@hudlit/editor.js';

/** The code of the editor's page. `starter` is the URL of `editor-page.js`. */
export async function editorModule(
  { root, publicDir, base }: Config,
  { modules = [], ...options }: EditorOptions,
  resolver: Resolver,
  starter: string,
): Promise<string> {
  const hasThree = await resolver.resolve('three').catch(() => null);
  const hasSample = [root, publicDir].some((folder) => existsSync(`${folder}/${SAMPLE_DATA}`));
  const settings = { ...(hasSample && { sampleData: base + SAMPLE_DATA }), ...options };
  const imports = [
    'hudlit/editor',
    'hudlit/i18n',
    ...(hasThree ? ['hudlit/three'] : []),
    ...modules,
  ];
  return [
    ...imports.map((id) => `import ${JSON.stringify(id)};`),
    `import { startEditor } from ${JSON.stringify(starter)};`,
    `startEditor(${JSON.stringify(settings)});`,
  ].join('\n');
}

/** Serves the editor's page, and adds its address to those that Vite prints. */
export function serveEditor(server: Server, client: string, { page = '' }: EditorOptions): void {
  const { config, middlewares, printUrls } = server;
  const { base } = config;
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="dark">
<meta name="${FILES_POINTER}" content="${base}${FILES_ROUTE}">
<title>Hudlit editor</title>
<base href="${base}${encodeURI(page.replace(/^\.?\//, ''))}">
<link rel="icon" href="data:,">
<script type="module" src="${base}${client.slice(1)}"></script>
<script type="module" src="${base}${EDITOR_MODULE.slice(1)}"></script>
</html>`;

  middlewares.use(({ originalUrl = '' }, response, next) => {
    if (originalUrl.replace(/\/?(\?.*)?$/, '') !== base + EDITOR_ROUTE) {
      next();
      return;
    }
    response.writeHead(200, {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': "frame-ancestors 'self'",
    });
    response.end(html);
  });

  server.printUrls = () => {
    printUrls();
    const [local] = server.resolvedUrls?.local ?? [];
    if (local) config.logger.info(`  ➜  Editor:  ${new URL(base + EDITOR_ROUTE, local).href}`);
  };
}
