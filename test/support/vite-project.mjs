import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createServer } from 'vite';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { scratchFolder } from '../../scripts/lib/index.mjs';
import { installPackage } from './install-package.mjs';

/** A user's project that has the built package and its plugin, served on loopback. */
export async function serveProject(files, { plugin = {}, base = '/' } = {}) {
  const root = scratchFolder({
    'package.json': '{ "private": true, "type": "module" }',
    'vite.config.js': `import hudlit from 'hudlit/vite';
      export default { plugins: [hudlit(${JSON.stringify(plugin)})] };`,
    ...files,
  });
  installPackage(root);
  const server = await createServer({
    root,
    base,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: await freePort() },
  });
  await server.listen();
  return {
    root,
    server,
    url: server.resolvedUrls.local[0],
    read: (name, encoding = 'utf8') => readFileSync(path.join(root, name), encoding),
    write(name, content) {
      mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
      writeFileSync(path.join(root, name), content);
    },
    close: () => server.close(),
  };
}
