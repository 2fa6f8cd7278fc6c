import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolveInside, sendFile } from './static-files.mjs';

/**
 * Serves the folder `root` on loopback.
 *
 * @param {string} root
 * @param {object} [options]
 * @param {Record<string, string>} [options.headers] Sent with every file.
 * @param {Record<string, string>} [options.files] URL paths to answer with files from elsewhere.
 * @param {number} [options.port] A free one by default.
 * @returns {Promise<{url: string, close: () => Promise<void>}>} `url` ends in a slash.
 */
export async function serve(root, { headers = {}, files = {}, port = 0 } = {}) {
  const server = createServer(async (request, response) => {
    const [urlPath] = request.url.split('?');
    const page = urlPath.endsWith('/') ? `${urlPath}index.html` : urlPath;

    // Browsers ask for an icon unprompted, and log a 404 as a console error.
    const file = Object.hasOwn(files, page) ? files[page] : await resolveInside(root, page);
    if (!file && page === '/favicon.ico') response.writeHead(204).end();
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
