// Serves the editor on the showcase's scenes, through the built package's own Vite plugin.
import { createServer } from 'vite';
import hudlit from '../dist/addons/vite/index.js';
import { freePort } from './lib/free-port.mjs';
import { fromRoot, ROOT } from './lib/paths.mjs';
import { main } from './lib/run.mjs';

// The same port each time keeps unsaved work, which belongs to its origin.
const USUAL_PORT = 8010;

const EDITOR_MODULES = ['editor', 'addons/i18n', 'addons/three'];

/** The showcase's page loads `../../dist`, which from the root of a site is `/dist`. */
const distPlugin = {
  name: 'dist',
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      if (/^\/dist\/[\w.-]+\.min\.js$/.test(request.url))
        request.url = `/@fs/${encodeURI(fromRoot(request.url.slice(1)).replace(/^\//, ''))}`;
      next();
    });
  },
};

await main(async () => {
  const port = process.env.PORT ? Number(process.env.PORT) : await freePort(USUAL_PORT);
  const server = await createServer({
    configFile: false,
    root: fromRoot('examples/showcase'),
    cacheDir: fromRoot('.cache/editor'),
    logLevel: 'warn',
    // Were Vite to find their libraries only when the editor opens, that would fail once and reload.
    optimizeDeps: { entries: EDITOR_MODULES.map((file) => `../../dist/${file}/index.js`) },
    plugins: [distPlugin, hudlit({ editor: { skin: 'skins/ember.json' } })],
    server: { host: '127.0.0.1', port, strictPort: true, fs: { allow: [ROOT] } },
  });
  await server.listen();
  const [url] = server.resolvedUrls.local;
  console.log(`The editor is at ${url}@hudlit/editor`);
  console.log(`The game is at ${url}, and follows each save. Press Ctrl+C to stop.`);
});
