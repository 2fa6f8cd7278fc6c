import { readFile, realpath } from 'node:fs/promises';
import path from 'node:path';

const CONTENT_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
  '.xml': 'application/xml',
};

/** The real path that a URL path names inside `root`; `undefined` if it is absent or outside. */
export async function resolveInside(root, urlPath) {
  try {
    const realRoot = await realpath(root);
    // Comparing real paths stops both `..` and links that lead out.
    const file = await realpath(path.join(realRoot, decodeURIComponent(urlPath)));
    return file === realRoot || file.startsWith(realRoot + path.sep) ? file : undefined;
  } catch {
    return undefined;
  }
}

/** Answers a request with `file`, or with 404 if there is none. Nothing can be written. */
export async function sendFile(request, response, file, headers = {}) {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  const body = file && (await readFile(file).catch(() => undefined));
  if (!body) {
    response.writeHead(404, { 'Content-Type': CONTENT_TYPES['.txt'] }).end('Not found');
    return;
  }
  response.writeHead(200, {
    'Content-Type': CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream',
    'Cache-Control': 'no-store',
    ...headers,
  });
  response.end(body);
}
