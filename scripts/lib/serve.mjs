import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { resolveInside, sendFile } from './static-files.mjs';

/**
 * Serves the folder `root` on loopback.
 *
 * @param {string} root
 * @param {object} [options]
 * @param {Record<string, string>} [options.headers] Sent with every file.
 * @param {Record<string, string>} [options.files] URL paths to answer with files from elsewhere.
 * @param {string[]} [options.folders] The only subfolders of `root` to serve.
 * @param {string} [options.home] The URL path that `/` redirects to.
 * @param {number} [options.port] A free one by default.
 * @returns {Promise<{url: string, close: () => Promise<void>}>} `url` ends in a slash.
 */
export async function serve(root, { headers = {}, files = {}, folders, home, port = 0 } = {}) {
  function fileAt(urlPath) {
    if (Object.hasOwn(files, urlPath)) return files[urlPath];
    if (!folders) return resolveInside(root, urlPath);
    const [, folder, ...rest] = urlPath.split('/');
    if (!folders.includes(folder)) return undefined;
    return resolveInside(path.join(root, folder), rest.join('/'));
  }

  const server = createServer(async (request, response) => {
    const [urlPath] = request.url.split('?');
    const file = await fileAt(urlPath.endsWith('/') ? `${urlPath}index.html` : urlPath);

    if (home && urlPath === '/') response.writeHead(302, { Location: home }).end();
    // Browsers ask for an icon unprompted, and log a 404 as a console error.
    else if (!file && urlPath === '/favicon.ico') response.writeHead(204).end();
    else await sendFile(request, response, file, headers);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
