import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before } from 'node:test';
import { build } from 'vite';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../../scripts/lib/index.mjs';

export const fromStacks = (...parts) => fromRoot('examples/stacks', ...parts);

/** Builds with the examples' own settings, for development, where frameworks give their warnings. */
export async function bundle(input, options) {
  process.env.NODE_ENV = 'development';
  await build({
    root: fromStacks(),
    mode: 'development',
    logLevel: 'error',
    build: {
      emptyOutDir: true,
      minify: false,
      reportCompressedSize: false,
      rolldownOptions: { input, output: { entryFileNames: '[name].js' } },
      ...options,
    },
  });
}

/** Builds `{name: file}` for the calling file's tests, and serves the result to a browser. */
export function useSite(entries) {
  const folder = scratchFolder();
  let browser, server;
  before(async () => {
    await bundle(entries, { outDir: folder });
    [browser, server] = await Promise.all([launchPlaywright(), serve(folder)]);
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  return {
    fileAt: (name) => path.join(folder, name),
    /** Opens a page. The test fails if that logs an error, or a warning of a framework or of Hudlit. */
    async open(test, address, options) {
      const page = await browser.newPage({ viewport: { width: 800, height: 450 }, ...options });
      const problems = await watchProblems(page);
      page.on('console', (message) => {
        const isOfInterest = /vue|svelte|react|hudlit/i.test(message.text());
        if (message.type() === 'warning' && isOfInterest) problems.push(message.text());
      });
      test.after(async () => {
        await page.close();
        assert.deepEqual(problems, []);
      });
      await page.goto(new URL(address, server.url).href);
      return page;
    },
  };
}

export function passFrames(page, count = 3) {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Waits until a label has laid out the text for drawing, whatever the document says. */
export function drawnText(page, text) {
  return page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll('hud-label')].some(({ lines }) => lines?.[0] === wanted),
    text,
  );
}
