import { expect } from 'chai';
import '../../src/addons/i18n/index.js';
import { mountStage, pixelAt } from '../../src/addons/testing/index.js';
import { HudWidget, parseScene } from '../../src/index.js';
import { ENCODINGS, fileUrl } from '../data/support/files.js';
import { BLUE, CLEAR, cleanUpAfterEach, RED, record } from '../support/scenario.js';

const OPTIONS = '/test/scenes/fixtures/menus/options.html';
const square = (color) =>
  `<hud-panel width="50" height="50" radius="0" background="${color}"></hud-panel>`;
const mountFile = (text, attributes = '') =>
  mountStage(`<hud-scene id="s" src="${fileUrl(text)}" ${attributes}></hud-scene>`);
const codes = (errors) => errors.map(({ code }) => code);

describe('a scene from a file', () => {
  cleanUpAfterEach();

  it('resolves every kind of relative URL from that file', async () => {
    const { stage, get, errors } = await mountStage(`<hud-scene src="${OPTIONS}"></hud-scene>`);
    expect(errors.map(({ message }) => message)).to.eql([]);
    expect(get('title').lines).to.eql(['Options Hello\ufffc']);
    for (const x of [0, 102, 200]) expect(await pixelAt(stage, x, 0)).not.to.eql(CLEAR);
  });

  it('can be parsed from text, by the same rules', async () => {
    const { stage } = await mountStage('');
    const text = `<hud-scene onclick="alert(1)">${square('red')}<script></script></hud-scene>`;
    const { content, errors } = parseScene(text, OPTIONS);
    const scene = content.firstElementChild;
    stage.append(content);
    await stage.settled;
    expect(await pixelAt(stage, 5, 5)).to.eql(RED);
    expect(scene.firstElementChild.baseURI).to.equal(new URL(OPTIONS, location).href);
    expect([codes(errors), scene.onclick, scene.children.length]).to.eql([
      ['dropped-html'],
      null,
      1,
    ]);
    expect(() => parseScene('<hud-stage></hud-stage>')).to.throw(/whole web page/);
    expect(() => parseScene(null)).to.throw(/needs the text/);
  });

  it("shows a form whose fields are named as the form's own properties are", async () => {
    const names = [
      'children',
      'parentNode',
      'parentElement',
      'assignedSlot',
      'attributes',
      'childNodes',
    ];
    const fields = names.map((name) => `<hud-slider name="${name}" y="100"></hud-slider>`);
    const { stage, errors } = await mountFile(`<form>${fields.join('')}${square('red')}</form>`);
    expect(await pixelAt(stage, 25, 25)).to.eql(RED);
    expect(errors).to.eql([]);
  });

  it("resolves a template's URLs from where the template was written", async () => {
    const { stage, get, errors } = await mountStage(`<hud-scene id="s" src="${OPTIONS}"></hud-scene>
      <hud-scene><hud-instance id="out" template="icon"></hud-instance></hud-scene>
      <template id="paged"><hud-image src="test/art/fixtures/quad.png"></hud-image></template>`);
    const inner = Object.assign(document.createElement('hud-instance'), { template: 'paged' });
    get('picture').append(inner);
    await stage.settled;
    expect(errors).to.eql([]);
    expect([get('out').bounds.width, inner.bounds.width]).to.eql(
      Array(2).fill(get('badge').bounds.width),
    );
    expect(inner.bounds.width).to.be.above(0);
  });

  for (const [name, encode] of Object.entries(ENCODINGS)) {
    it(`is read in ${name}`, async () => {
      const { get, errors } = await mountFile(encode('<hud-label id="l">Größe 音</hud-label>'));
      expect([get('l').lines, errors]).to.eql([['Größe 音'], []]);
    });
  }

  it("takes the attributes of the file's own <hud-scene>, where the page gives none", async () => {
    const { stage, get, errors } = await mountFile(
      `<!doctype html><meta charset="utf-8"><title>Pause</title>
      <hud-scene id="other" hidden modal background="blue"><hud-button id="b"></hud-button></hud-scene>`,
      'background="red"',
    );
    const scene = get('s');
    expect([errors, scene.modal, await pixelAt(stage, 300, 200)]).to.eql([[], true, RED]);
    expect(stage.focusOf(0)).to.equal(get('b'));
    scene.src = undefined;
    await stage.settled;
    expect([scene.modal, scene.childElementCount]).to.eql([false, 0]);
  });

  it('gives focus to its initial-focus when it was shown before the file came', async () => {
    const { stage, get } = await mountStage('<hud-scene id="s" hidden modal></hud-scene>');
    const loads = record(get('s'), 'load');
    get('s').src = fileUrl(`<hud-button></hud-button>
      <hud-button id="b" initial-focus markup="<Scene:name>"></hud-button>`);
    get('s').show({ name: 'Ada' });
    stage.tick(16);
    await stage.settled;
    expect([stage.focusOf(0)?.id, get('b').lines, loads]).to.eql(['b', ['Ada'], ['load']]);
  });

  it('reports no missing id of its own while it loads', async () => {
    const { get, errors } =
      await mountStage(`<hud-scene id="s" src="${fileUrl('<hud-panel id="far" width="70"></hud-panel>')}">
      <hud-panel id="near" dock-left="far.right"></hud-panel></hud-scene>`);
    expect([get('near').bounds.x, errors]).to.eql([70, []]);
  });

  it('shows the last src only, under the children that the page gave it', async () => {
    const { stage, get } = await mountStage(`<hud-scene id="s" src="${fileUrl(square('lime'))}">
      <hud-panel id="own" width="10" height="10" radius="0" background="blue"></hud-panel></hud-scene>`);
    get('s').src = fileUrl(square('black'));
    await Promise.resolve();
    get('s').src = fileUrl(square('red'));
    expect([await pixelAt(stage, 5, 5), await pixelAt(stage, 25, 25)]).to.eql([BLUE, RED]);
    expect(get('s').childElementCount).to.equal(2);
  });

  it('keeps its widgets when it is removed and put back', async () => {
    const { stage, get } = await mountFile('<hud-slider id="v"></hud-slider>');
    const [scene, slider] = [get('s'), get('v')];
    scene.remove();
    await stage.settled;
    stage.append(scene);
    await stage.settled;
    expect([...scene.children]).to.eql([slider]);
  });

  it('reports a file that is missing, or is a whole page, and loads the next', async () => {
    const { stage, get, errors } = await mountStage(
      '<hud-scene id="s" src="/test/absent.html"></hud-scene>',
    );
    for (const page of [
      '<hud-stage></hud-stage>',
      '<!doctype html><div id="app"></div><script></script>',
    ]) {
      get('s').src = fileUrl(page);
      await stage.settled;
    }
    get('s').src = fileUrl(square('red'));
    expect(await pixelAt(stage, 25, 25)).to.eql(RED);
    expect(codes(errors)).to.eql(Array(3).fill('load-failed'));
    expect(errors[0].message).to.match(/<hud-scene id="s">: src="\/test\/absent.html".*404/);
  });

  const BROKEN = {
    'a tag that is never closed': [
      '<hud-panel>\n<hud-label>\n</hud-panel>',
      /line 2: <hud-label> is never closed/,
    ],
    'a lost quote': [
      '<hud-panel></hud-panel>\n<hud-label text="a></hud-label>',
      /line 2: <hud-label never ends/,
    ],
    'a tag that closes itself': ['<hud-image src="" />', /line 1: .*does not close itself/],
    'a stray end tag': ['<hud-panel></hud-panel></hud-stack>', /<\/hud-stack> closes nothing/],
    'no tags': [' ', /holds no tags/],
  };
  for (const [name, [text, message]] of Object.entries(BROKEN)) {
    it(`reports ${name}`, async () => {
      const { errors } = await mountFile(text);
      expect(codes(errors)).to.eql(['invalid-html']);
      expect(errors[0].message).to.match(message);
    });
  }

  it('takes tags in comments and in values for what they are', async () => {
    const { get, errors } = await mountFile(`<!-- <hud-panel> it's -->
      <hud-label id=l text='</hud-label> "<hud-x>' data-a=b/c></HUD-LABEL>`);
    expect([get('l').lines, errors]).to.eql([['</hud-label> "<hud-x>'], []]);
  });
});

describe('a file', () => {
  cleanUpAfterEach();
  beforeEach(() => (globalThis.ran = false));

  const RUN = 'globalThis.ran = true';
  const SCRIPTED = {
    '<script>': `<script>${RUN}</script>`,
    '<img>': `<img src="data:," onerror="${RUN}">`,
    '<svg>': `<svg><script>${RUN}</script><hud-panel onload="${RUN}"></hud-panel></svg>`,
    '<iframe>': `<iframe srcdoc="<script>parent.ran = true</script>"></iframe>`,
    '<a>': `<a href="javascript:${RUN}"></a>`,
    '<style>': '<style>* { color: red }</style>',
    '<base>': '<base href="/elsewhere/">',
    '<meta>': '<meta http-equiv="refresh" content="999">',
    'onclick on <hud-button>': `<hud-button ONCLICK="${RUN}"></hud-button>`,
    'onfocusin on <hud-button>': `<hud-button onfocusin="${RUN}"></hud-button>`,
    'style on <div>': '<div style="position: fixed"></div>',
    'action on <form>': `<form action="javascript:${RUN}"></form>`,
    'href on <game-link>': `<game-link href=" &#1;Java&#9;Script:${RUN}"></game-link>`,
    'onclick on <hud-panel>': `<template id="t"><hud-panel onclick="${RUN}"></hud-panel></template>
      <hud-instance template="t"></hud-instance>`,
  };
  for (const [dropped, markup] of Object.entries(SCRIPTED)) {
    it(`loses ${dropped}, says so, and shows the rest`, async () => {
      const { stage, get, errors } = await mountFile(markup + square('red'));
      for (const element of get('s').querySelectorAll('*')) {
        expect(element.localName).to.match(/^(hud-|game-link|div|form|template)/);
        expect(element.getAttributeNames().filter((name) => /^(on|href|action)/.test(name))).to.eql(
          [],
        );
        element.click();
        element.dispatchEvent(new Event('focusin'));
      }
      expect(codes(errors)).to.eql(['dropped-html']);
      expect(errors[0].message).to.include(`dropped: ${dropped}.`);
      expect([globalThis.ran, await pixelAt(stage, 2, 45)]).to.eql([false, RED]);
    });
  }

  it('keeps words and properties that only look like script', async () => {
    customElements.define(
      'friend-badge',
      class extends HudWidget {
        static hudProperties = { online: { type: Boolean } };
      },
    );
    const { get, errors } = await mountFile(`<friend-badge id="f" online></friend-badge>
      <hud-label id="l" text="JavaScript: a course"></hud-label>`);
    expect([errors, get('f').online, get('l').text]).to.eql([[], true, 'JavaScript: a course']);
  });
});
