/* global stage */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { fromRoot, launchPlaywright } from '../../scripts/lib/index.mjs';

const RUN = "fetch('/ran')";
const IMAGE = `<img src=/ran onerror=${RUN}>`;
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="${RUN}"/>`;

/** Each is a file of its own, since some swallow whatever follows them. */
const SCRIPTS = [
  `<script>${RUN}</script><script src="/ran"></script>${IMAGE}`,
  `<svg onload="${RUN}"><script>${RUN}</script></svg>`,
  `<iframe srcdoc="<script>${RUN}</script>"></iframe><object data="/ran"></object><embed src="/ran">`,
  '<base href="/ran/"><meta http-equiv="refresh" content="0;url=/ran"><link rel="modulepreload" href="/ran">',
  `<details open ontoggle="${RUN}"></details>`,
  `<math><mtext><table><mglyph><style>${IMAGE}</style></table></mtext></math>`,
  `<noscript><p title="</noscript>${IMAGE}"></noscript>`,
  `<div><template shadowrootmode="open">${IMAGE}</template></div>`,
  `<template id="t"><template>${IMAGE}</template>${IMAGE}</template><hud-instance template="t"></hud-instance>`,
  `<hud-button onfocusin="${RUN}" ONCLICK="${RUN}" bind-onclick="A:b">Press</hud-button>`,
  `<form action="javascript:${RUN}" onsubmit="${RUN}"><hud-button type="submit" formaction="java&#9;script:${RUN}">Press</hud-button></form>`,
  `<hud-instance src="data:text/html,<script>${RUN}</script><hud-label>A</hud-label>"></hud-instance>`,
  `<hud-image src="data:image/svg+xml,${encodeURIComponent(DRAWING)}"></hud-image>`,
  `<hud-pixels draw="${RUN}"></hud-pixels>`,
  `<hud-panel><hud-clip autoplay><hud-track property="innerHTML"><hud-key value="${IMAGE}"></hud-key></hud-track></hud-clip></hud-panel>`,
];

const pageOf = (scenes) =>
  `<!doctype html><script src="/hudlit.min.js"></script><hud-stage id="stage">${scenes}</hud-stage>`;

const FILES = {
  '/scripts.html': pageOf(
    SCRIPTS.map((_, at) => `<hud-scene src="/${at}.html"></hud-scene>`).join(''),
  ),
  ...Object.fromEntries(SCRIPTS.map((text, at) => [`/${at}.html`, text])),
  '/redirect.html': pageOf('<hud-scene src="/latest"></hud-scene>'),
  '/v2/menu.html': '<hud-instance src="play.html"></hud-instance>',
  '/v2/play.html': '<hud-button>Play</hud-button>',
  '/art.html': pageOf(`<hud-skin src="/moved/skin.json"></hud-skin>
    <hud-scene><hud-image src="ui#quad"></hud-image></hud-scene>`),
  '/v2/skin.json': '{"extends": "base.json", "fonts": {"Tiny": "/moved/tiny.fnt"}}',
  '/v2/base.json': '{"atlases": {"ui": "/moved/ui.json"}}',
  '/v2/ui.json':
    '{"frames": {"quad": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}}, "meta": {"image": "quad.png"}}',
  '/v2/tiny.fnt': `info face="Tiny" size=4
common lineHeight=4 base=4 scaleW=4 scaleH=4 pages=1
page id=0 file="quad.png"
char id=65 x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=4 page=0`,
  '/v2/quad.png': readFileSync(fromRoot('test/art/fixtures/quad.png')),
};

const REDIRECTS = {
  '/latest': '/v2/menu.html',
  '/moved/skin.json': '/v2/skin.json',
  '/moved/ui.json': '/v2/ui.json',
  '/moved/tiny.fnt': '/v2/tiny.fnt',
};

describe('scene files from a server with no content security policy', { timeout: 120_000 }, () => {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    if (url === '/hudlit.min.js') response.end(readFileSync(fromRoot('dist/hudlit.min.js')));
    else if (REDIRECTS[url]) response.writeHead(302, { location: REDIRECTS[url] }).end();
    else if (!FILES[url]) response.writeHead(404).end();
    else response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(FILES[url]);
  });
  let browser;

  before(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    browser = await launchPlaywright();
  });

  after(async () => {
    await browser?.close();
    server.close();
  });

  async function open(path) {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
    await page.evaluate(() => stage.settled);
    return page;
  }

  it('run no script, and make no request, by any tag or attribute', async () => {
    const page = await open('/scripts.html');
    const pressed = await page.evaluate(async () => {
      stage.addEventListener('submit', (event) => event.preventDefault());
      const buttons = [...stage.querySelectorAll('hud-button')];
      for (const button of buttons) for (const act of ['focus', 'click']) button[act]();
      await stage.settled;
      await fetch('/last');
      return buttons.length;
    });
    assert.deepEqual([pressed, requests.filter((url) => url.startsWith('/ran'))], [2, []]);
  });

  it('resolve their URLs from where a redirect has led', async () => {
    const page = await open('/redirect.html');
    assert.equal(await page.getByRole('button', { name: 'Play' }).count(), 1);
  });

  it('as do skins, atlases and bitmap fonts', async () => {
    const page = await open('/art.html');
    const { width } = await page.locator('hud-image').evaluate((image) => image.bounds);
    const strays = requests.filter((url) => url.startsWith('/moved/') && !REDIRECTS[url]);
    assert.deepEqual([width, strays, requests.includes('/v2/tiny.fnt')], [4, [], true]);
  });
});
