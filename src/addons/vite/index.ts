import { EDITOR_MODULE, editorModule, type EditorOptions, serveEditor } from './editor-route.js';
import { FILES_POINTER, FILES_ROUTE, serveFiles } from './files-route.js';
import { type Config, fsPath, type Resolver, type Server, type Update } from './vite-types.js';

interface HudlitOptions {
  /** What the editor opens with. With `false` there is no editor, and the server writes nothing. */
  readonly editor?: EditorOptions | false;
}

interface Dependencies {
  optimizeDeps?: { include?: string[]; exclude?: string[] };
}

interface HudlitPlugin {
  readonly name: string;
  readonly apply: 'serve';
  config(config: Dependencies): Dependencies;
  resolveId(id: string): string | undefined;
  load(this: Resolver, id: string): Promise<string> | string | undefined;
  transformIndexHtml(): { tag: string; attrs: Record<string, string> }[];
  configureServer(server: Server): () => void;
  hotUpdate(this: { environment: { name: string } }, update: Update): Promise<void>;
}

const CLIENT = '/@hudlit/client';
const CHANGED = 'hudlit:changed';
const WATCHED = /\.(html?|jsonc?)$/i;

/** The URL of one of the plugin's own modules that run in a page. */
function urlOfOwn(name: string): string {
  return `/${fsPath(decodeURIComponent(new URL(name, import.meta.url).pathname))}`;
}

function hasThree(): boolean {
  try {
    return !!import.meta.resolve('three');
  } catch {
    return false;
  }
}

/** The paths of the URLs under which a page may have fetched a file. */
function pathsOf(file: string, { root, publicDir, base }: Config): string[] {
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
    middlewares.handle(request as never, response as never, next);
  });
}

/**
 * A Vite plugin. Saving a scene, a prefab or a skin updates the running page, and keeps its state.
 * It also serves the editor, at `/@hudlit/editor`, and saves its files.
 */
export default function hudlit({ editor = {} }: HudlitOptions = {}): HudlitPlugin {
  let config: Config;
  return {
    name: 'hudlit',
    apply: 'serve',

    config({ optimizeDeps }) {
      const isInstalled = import.meta.url.includes('/node_modules/');
      if (!editor || !isInstalled || optimizeDeps?.exclude?.includes('hudlit')) return {};
      // Were Vite to find these only when the editor opens, it would reload the running game.
      const include = ['hudlit', 'hudlit/editor', 'hudlit/i18n'];
      return { optimizeDeps: { include: hasThree() ? [...include, 'hudlit/three'] : include } };
    },

    resolveId: (id) => (id === CLIENT || id === EDITOR_MODULE ? id : undefined),

    load(id) {
      if (id === EDITOR_MODULE && editor)
        return editorModule(config, editor, this, urlOfOwn('editor-page.js'));
      if (id !== CLIENT) return undefined;
      return `import { connect } from ${JSON.stringify(urlOfOwn('client.js'))};
        if (import.meta.hot) connect(import.meta.hot, ${JSON.stringify(CHANGED)});`;
    },

    transformIndexHtml() {
      const client = {
        tag: 'script',
        attrs: { type: 'module', src: config.base + CLIENT.slice(1) },
      };
      const pointer = {
        tag: 'meta',
        attrs: { name: FILES_POINTER, content: config.base + FILES_ROUTE },
      };
      return editor ? [client, pointer] : [client];
    },

    configureServer(server) {
      ({ config } = server);
      if (editor) {
        serveFiles(server);
        serveEditor(server, CLIENT, editor);
      }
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
