import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, afterEach, before } from 'node:test';
import { fromRoot, launchPlaywright } from '../../../scripts/lib/index.mjs';

const SCRIPTS = ['hudlit.min.js', 'hudlit-i18n.min.js'];
const HEADERS = { 'Content-Security-Policy': "default-src 'self'" };
const LISTENER = `globalThis.errors = [];
  addEventListener('hud-error', (event) => { event.preventDefault(); errors.push(event.error); });`;

/**
 * Gives a suite a browser and a server on loopback, under a strict content security policy. The
 * server holds each request below `/api/` until the test answers it.
 */
export function useGamePage() {
  const files = new Map([['/listener.js', LISTENER]]);
  const held = [];
  let browser;
  let context;

  const server = createServer((request, response) => {
    if (request.url.startsWith('/api/')) {
      held.push(response);
      server.emit('held');
      return;
    }
    const type = request.url === '/' ? 'text/html' : 'text/javascript';
    response.writeHead(files.has(request.url) ? 200 : 404, {
      ...HEADERS,
      'Content-Type': `${type}; charset=utf-8`,
    });
    response.end(files.get(request.url));
  });

  before(async () => {
    for (const name of SCRIPTS) files.set(`/${name}`, readFileSync(fromRoot(`dist/${name}`)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    browser = await launchPlaywright();
  });

  afterEach(async () => {
    await context?.close();
    context = undefined;
    held.length = 0;
  });

  after(async () => {
    await browser?.close();
    server.closeAllConnections();
    server.close();
  });

  return {
    /** Opens a tab with a stage. The tabs of one test share their storage. */
    async open(content) {
      const scripts = ['listener.js', ...SCRIPTS].map((name) => `<script src="${name}"></script>`);
      files.set(
        '/',
        `<!doctype html>${scripts.join('')}<hud-stage id="stage">${content}</hud-stage>`,
      );
      context ??= await browser.newContext();
      const page = await context.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return page;
    },

    /** The response to the next request below `/api/`, still to be written. */
    async nextRequest() {
      while (held.length === 0) await once(server, 'held');
      return held.shift();
    },
  };
}

/** The text of the label `#label`, once the stage has settled. */
export function settledText(page) {
  return page.evaluate(async () => {
    await globalThis.stage.settled;
    return globalThis.label.lines.join('\n');
  });
}

export function errorsOf(page) {
  return page.evaluate(() => globalThis.errors.map(({ code, message }) => `${code} ${message}`));
}
