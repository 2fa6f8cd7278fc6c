import { MAX_BYTES, ProjectFiles } from './project-files.js';
import { Refusal } from './refusal.js';
import type { Request, Response, Server } from './vite-types.js';

/** Under the base. Alone it lists the files, and with `?path=` it reads or writes one. */
export const FILES_ROUTE = '@hudlit/files';
/** The header, and the name of the `<meta>`, that tell an editor where that is. */
export const FILES_POINTER = 'hudlit-files';

interface NodeRequest extends Request, AsyncIterable<Uint8Array<ArrayBuffer>> {
  readonly socket: {
    readonly encrypted?: boolean;
    readonly server?: { address(): { address?: string } | null };
  };
}

const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127(\.\d+){3})$/;
const LOOPBACK_HOST = /^(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;

function checkSender({ socket, headers, method }: NodeRequest): void {
  if (!LOOPBACK_ADDRESS.test(socket.server?.address()?.address ?? ''))
    throw new Refusal(403, 'The server is open to the network. Start it without --host to save.');
  // Any site can have its own name lead to this machine, and so can a tunnel.
  const host = String(headers.host ?? headers[':authority']);
  if (!LOOPBACK_HOST.test(host)) throw new Refusal(403, 'Open the editor at localhost to save.');
  const own = `${socket.encrypted ? 'https' : 'http'}://${host}`;
  // A browser names the origin of every write, but not of a page's reads from its own.
  const origin = headers.origin ?? (method === 'GET' ? own : undefined);
  if (origin !== own || (headers['sec-fetch-site'] ?? 'same-origin') !== 'same-origin')
    throw new Refusal(403, "Only the server's own pages may use the project's files.");
}

async function bodyOf(request: NodeRequest): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  // It is read to its end, or the sender would not hear why it was refused.
  for await (const chunk of request) if ((size += chunk.length) <= MAX_BYTES) chunks.push(chunk);
  if (size > MAX_BYTES) throw new Refusal(413, 'A file may hold 32 MB at most.');
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function expectedVersion({ headers }: Request): string | undefined {
  const version = /^"([\da-f]{64})"$/.exec(String(headers['if-match']))?.[1];
  if (version || headers['if-none-match'] === '*') return version;
  throw new Refusal(428, 'A write must name the version that it replaces.');
}

function send(response: Response, status: number, type: string, body?: string | Uint8Array): void {
  response.writeHead(status, {
    'Content-Type': type,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(body);
}

/** Lets the editor list, read and write the project's scenes and skins. */
export function serveFiles({ config, middlewares }: Server): void {
  const { root, base, publicDir, build } = config;
  const route = base + FILES_ROUTE;
  const fromRoot = (folder: string): string => folder.replace(`${root}/`, '');
  const files = new ProjectFiles(root, fromRoot(build.outDir));

  async function answer(request: NodeRequest, response: Response, query: string): Promise<void> {
    checkSender(request);
    const path = new URLSearchParams(query).get('path');
    if (request.method === 'PUT' && path !== null) {
      files.write(path, await bodyOf(request), expectedVersion(request));
      send(response, 204, 'text/plain');
    } else if (request.method !== 'GET') {
      throw new Refusal(405, 'Files are read with GET and written with PUT.');
    } else if (path === null) {
      const listing = { publicDir: fromRoot(publicDir), files: await files.list() };
      send(response, 200, 'application/json', JSON.stringify(listing));
    } else {
      const bytes = files.read(path);
      if (!bytes) throw new Refusal(404, `There is no ${path}.`);
      send(response, 200, 'application/octet-stream', bytes);
    }
  }

  middlewares.use((request, response, next) => {
    const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.originalUrl ?? '')!;
    if (path !== route) {
      // For an editor in a page that Vite does not transform, such as one in `public`.
      if (/\.(html?|jsonc?)$/i.test(path)) response.setHeader(FILES_POINTER, route);
      next();
      return;
    }
    answer(request as NodeRequest, response, query).catch((thrown: unknown) => {
      const status = thrown instanceof Refusal ? thrown.status : 500;
      send(response, status, 'text/plain; charset=utf-8', (thrown as Error).message);
    });
  });
}
