// Vite's types are spelled out here, so that those of the package are whole without Vite installed.

interface Request {
  url?: string | undefined;
  originalUrl?: string | undefined;
  method?: string | undefined;
  headers: { accept?: string | undefined; referer?: string | undefined };
}

interface Server {
  readonly config: { readonly root: string; readonly publicDir: string; readonly base: string };
  readonly middlewares: {
    use(handle: (request: Request, response: never, next: () => void) => void): unknown;
    handle(request: never, response: never, next: () => void): void;
  };
  readonly ws: { send(message: { type: 'custom'; event: string; data: unknown }): void };
}

interface Update {
  readonly file: string;
  readonly type: string;
  readonly server: Server;
  readonly read: () => string | Promise<string>;
}

interface HudlitPlugin {
  readonly name: string;
  readonly apply: 'serve';
  resolveId(id: string): string | undefined;
  load(id: string): string | undefined;
  transformIndexHtml(): { tag: string; attrs: Record<string, string> }[];
  configureServer(server: Server): () => void;
  hotUpdate(this: { environment: { name: string } }, update: Update): Promise<void>;
}

const CLIENT = '/@hudlit/client';
const CHANGED = 'hudlit:changed';
const WATCHED = /\.(html?|jsonc?)$/i;

/** A path on disk as Vite serves it, within the limits of `server.fs`. */
function fsPath(file: string): string {
  return `@fs/${file.replace(/^\//, '')}`;
}

/** The paths of the URLs under which a page may have fetched a file. */
function pathsOf(file: string, { root, publicDir, base }: Server['config']): string[] {
  const folders = [publicDir, root].filter((folder) => folder && file.startsWith(`${folder}/`));
  const paths = [...folders.map((folder) => file.slice(folder.length + 1)), fsPath(file)];
  return paths.map((path) => base + path);
}

/**
 * Vite takes every HTML file outside `public` for a page, and adds scripts to it. One that a page
 * fetches is handed back to Vite as a plain file, so that it arrives as it was written.
 */
function serveFetchedHtmlAsWritten({ config, middlewares }: Server): void {
  middlewares.use((request, response, next) => {
    const { method, headers, originalUrl = '' } = request;
    const [path = ''] = originalUrl.split('?');
    const isFetch = method === 'GET' && headers.accept === '*/*' && !!headers.referer;
    if (!isFetch || !path.endsWith('.html') || !path.startsWith(config.base)) {
      next();
      return;
    }
    request.url = `${config.base}${encodeURI(fsPath(config.root))}/${path.slice(config.base.length)}`;
    // This keeps it from coming here again, and a missing file from getting the home page.
    headers.accept = 'text/plain';
    middlewares.handle(request as never, response, next);
  });
}

/** A Vite plugin. Saving a scene, a prefab or a skin updates the running page, and keeps its state. */
export default function hudlit(): HudlitPlugin {
  let base = '/';
  return {
    name: 'hudlit',
    apply: 'serve',

    resolveId: (id) => (id === CLIENT ? id : undefined),

    load(id) {
      if (id !== CLIENT) return undefined;
      const client = decodeURIComponent(new URL('./client.js', import.meta.url).pathname);
      return `import { connect } from ${JSON.stringify(`/${fsPath(client)}`)};
        if (import.meta.hot) connect(import.meta.hot, ${JSON.stringify(CHANGED)});`;
    },

    transformIndexHtml: () => [
      { tag: 'script', attrs: { type: 'module', src: base + CLIENT.slice(1) } },
    ],

    configureServer(server) {
      ({ base } = server.config);
      return () => serveFetchedHtmlAsWritten(server);
    },

    async hotUpdate({ file, type, server, read }) {
      if (this.environment.name !== 'client' || !WATCHED.test(file)) return;
      // An editor may empty a file before it writes it, and this waits for the text.
      if (type !== 'delete') await read();
      server.ws.send({ type: 'custom', event: CHANGED, data: pathsOf(file, server.config) });
    },
  };
}
