import { expect } from 'chai';
import { keyboard, mountStage, mouse, unmountStages } from '../../src/addons/testing/index.js';
import { CORE } from '../../src/elements/base/declarations.js';
import { artOf, drawnOn, quadAtlas, serveFiles, stopServing, utf16 } from '../art/support.js';
import { blockFontSource } from '../text/block-font.js';
import { mountSkin, panel, panelsOf } from './support.js';

/** What shows once all that is not being held back has had time to arrive. */
async function shownMeanwhile(stage, requests, count) {
  while (requests.length < count) await new Promise(requestAnimationFrame);
  stage.tick();
  return drawnOn(stage, 2);
}

describe('a skin file', () => {
  afterEach(unmountStages);
  afterEach(stopServing);

  it('extends files to any depth, each with paths of its own', async () => {
    const { url } = serveFiles({
      '$/a/top.json': { extends: '../middle.json', tokens: { ink: 'white' } },
      '$/middle.json': { extends: '../$-base.json', styles: { own: { image: 'ui#blue' } } },
      '$-base.json': {
        extends: 'Light',
        atlases: { ui: '$-ui.json' },
        tokens: { ink: 'black' },
        styles: { inked: { background: '$ink' }, own: {}, file: { image: 'quad.png', slice: 0 } },
        widgets: { quit: 'own' },
        prompts: { xbox: { 'button:0': 'ui#red' } },
      },
      '$-ui.json': quadAtlas(),
    });
    const content = `${panel(0, 'look="inked"')}${panel(1, 'id="quit"')}
      <hud-stack look="file" x="2" width="4" height="4"></hud-stack>`;
    const { stage, get, errors } = await mountSkin(url('$/a/top.json'), content);
    expect(errors).to.deep.equal([]);
    expect(await artOf(stage, 6)).to.equal('wbrrgg');
    const { skin } = get('quit')[CORE].scope;
    expect(skin.token('surface')).to.equal('#fbfaf6');
    expect(skin.promptSprite('xbox', 'button:0')).to.include({ width: 2, height: 2 });
    expect(skin.promptSprite('nintendo', 'button:0')).to.equal(undefined);
  });

  it('reads the same with a mark, comments, trailing commas, CRLF and UTF-16', async () => {
    const text = '// mine\r\n{"styles": {/* ! */ "panel": {"background": "red",},},}\r\n';
    const { url } = serveFiles({ '$-8.json': `\ufeff${text}`, '$-16.json': utf16(text) });
    for (const source of [{ src: url('$-8.json') }, { src: url('$-16.json') }, { data: text }]) {
      const { stage, skin, errors } = await mountSkin({});
      Object.assign(skin, source);
      expect([await artOf(stage, 1), errors]).to.deep.equal(['r', []]);
    }
  });

  it('draws nothing in its part of the stage until it has arrived with its art', async () => {
    const atlas = Promise.withResolvers();
    const { url, requests } = serveFiles({
      '$.json': { atlases: { ui: '$-ui.json' }, styles: { panel: { image: 'ui#red' } } },
      '$-ui.json': atlas.promise,
    });
    const { stage, errors } = await mountStage(
      `<hud-scene>${panel(1, 'background="white"')}</hud-scene>`,
    );
    const scene = `<hud-scene><hud-skin src="${url('$.json')}"></hud-skin>${panel(0)}</hud-scene>`;
    stage.append(document.createRange().createContextualFragment(scene));
    expect(await shownMeanwhile(stage, requests, 2)).to.equal('.w');
    atlas.resolve(quadAtlas());
    expect([await artOf(stage, 2), errors]).to.deep.equal(['rw', []]);
  });

  it('lets no press or key reach the widgets that it has yet to draw', async () => {
    const file = Promise.withResolvers();
    const { url } = serveFiles({ '$.json': file.promise });
    const { stage, get } = await mountStage(
      `<hud-scene>
        <hud-button id="play" initial-focus>Play</hud-button><hud-button y="60">Quit</hud-button>
      </hud-scene>`,
      { attributes: { keyboard: 'window' } },
    );
    let clicks = 0;
    get('play').addEventListener('click', () => clicks++);
    stage.insertAdjacentHTML('afterbegin', `<hud-skin src="${url('$.json')}"></hud-skin>`);
    stage.tick();
    await keyboard.press('Enter');
    await keyboard.press('ArrowDown');
    expect(stage.focusOf(0)).to.equal(get('play'));
    await mouse.click({ x: 20, y: 20 });
    expect([clicks, stage.hitTest(20, 20)]).to.deep.equal([0, null]);

    file.resolve({});
    await stage.settled;
    await mouse.click({ x: 20, y: 20 });
    await keyboard.press('Enter');
    expect(clicks).to.equal(2);
  });

  it('leaves the old skin up until the new one has arrived, and the last one asked for wins', async () => {
    const slow = Promise.withResolvers();
    const { url, requests } = serveFiles({
      '$-slow.json': slow.promise,
      '$-fast.json': panelsOf('lime'),
    });
    const { stage, skin } = await mountSkin(panelsOf('red'));
    skin.src = url('$-slow.json');
    expect(await shownMeanwhile(stage, requests, 1)).to.equal('r.');
    skin.src = url('$-fast.json');
    // An abandoned file that never comes must not hold anything up.
    expect(await artOf(stage, 1)).to.equal('g');
    slow.resolve(panelsOf('blue'));
    await new Promise(requestAnimationFrame);
    expect(await artOf(stage, 1)).to.equal('g');
    skin.src = undefined;
    expect(await artOf(stage, 1)).to.equal('r');
    skin.remove();
    expect(await artOf(stage, 1)).to.equal('?');
  });

  const blue = (more) => panelsOf('blue', more);
  const art = (image) => ({ atlases: { ui: '$-ui.json' }, styles: { panel: { image } } });
  for (const [fault, file, code, words] of [
    ['broken JSON', '{\n"styles": }', 'invalid-json', 'line 2'],
    ['a 404', undefined, 'load-failed', '404'],
    ['a newer version', blue({ version: 2 }), 'invalid-skin', 'version 1'],
    ['a cycle of extends', blue({ extends: '$-other.json' }), 'invalid-skin', 'cycle'],
    ['a misspelt base', blue({ extends: 'ligth' }), 'invalid-skin', 'mean "light"'],
    ['a misspelt key', blue({ tokns: {} }), 'invalid-skin', 'mean "tokens"'],
    ['a missing frame', art('ui#bleu'), 'invalid-skin', 'styles.panel.image'],
    ['a missing image', art('absent.png'), 'load-failed', 'styles.panel.image'],
    [
      'a missing atlas',
      { ...art('ui#red'), atlases: { ui: '$-no.json' } },
      'load-failed',
      'atlases.ui',
    ],
    ['a file that is no font', blue({ fonts: { A: 'quad.png' } }), 'load-failed', 'fonts.A'],
    ['a file past 32 MB', new Uint8Array(33 * 2 ** 20), 'limit-exceeded', '32 MB'],
  ]) {
    it(`reports ${fault} once, and the last good skin stays`, async () => {
      const { url } = serveFiles({
        '$-bad.json': file,
        '$-other.json': { extends: '$-bad.json' },
        '$-ui.json': quadAtlas(),
        '$-no.json': undefined,
      });
      const { stage, skin, errors } = await mountSkin(panelsOf('red'));
      skin.src = url('$-bad.json');
      expect(await artOf(stage, 1)).to.equal('r');
      expect(errors.map((error) => error.code)).to.deep.equal([code]);
      expect(errors[0].message).to.include('-bad.json').and.include(words);
    });
  }

  it('says nothing of the names that widgets use while it is on its way', async () => {
    const file = Promise.withResolvers();
    const { url, requests } = serveFiles({ '$.json': file.promise, '$-ui.json': quadAtlas() });
    const { stage, errors } = await mountStage('');
    const scene = `<hud-skin src="${url('$.json')}"></hud-skin><hud-scene>
      ${panel(0, 'look="own" background="$mine"')}<hud-image x="1" src="ui#blue"></hud-image></hud-scene>`;
    stage.append(document.createRange().createContextualFragment(scene));
    expect(await shownMeanwhile(stage, requests, 1)).to.equal('..');
    file.resolve({ atlases: { ui: '$-ui.json' }, tokens: { mine: 'red' }, styles: { own: {} } });
    expect([await artOf(stage, 2), errors]).to.deep.equal(['rb', []]);
  });

  it('serves its tokens as the store Styles, also after a swap', async () => {
    const { stage, skin, get, errors } = await mountSkin(
      { tokens: { unit: 8, side: '$unit' } },
      '<hud-panel id="box" width="1" bind-width="Styles:side"></hud-panel>',
    );
    const styles = () => get('box').stores.get('Styles');
    expect(get('box').bounds.width).to.equal(8);
    expect(styles().fields()).to.include.members(['side', 'accent']);
    skin.data = { tokens: { side: 20 } };
    await stage.settled;
    expect(get('box').bounds.width).to.equal(20);
    skin.remove();
    await stage.settled;
    expect([get('box').bounds.width, styles().get('accent'), errors]).to.eql([1, '#ffc145', []]);
  });

  it('can be bound to a store, and then comes to rest', async () => {
    const { stage, errors } = await mountStage(`
      <hud-store name="Game" data='${JSON.stringify({ skin: panelsOf('red') })}'></hud-store>
      <hud-skin bind-data="Game:skin"></hud-skin><hud-scene>${panel()}</hud-scene>`);
    stage.stores.get('Game').set('skin.styles.panel.background', 'blue');
    expect([await artOf(stage, 1), errors]).to.deep.equal(['b', []]);
    stage.tick();
    expect(stage.stats.paints).to.equal(0);
  });

  it('gives what it can while there is no good skin to keep', async () => {
    const { url } = serveFiles({ '$-no.json': undefined });
    const { stage, skin, errors } = await mountSkin(url('$-no.json'));
    expect(await artOf(stage, 1)).to.equal('?');
    Object.assign(skin, { data: blue({ tokns: {} }), src: undefined });
    expect(await artOf(stage, 1)).to.equal('b');
    expect(errors).to.have.length(2);
  });

  it('has its web fonts ready for the first frame', async () => {
    const { url } = serveFiles({
      '$.json': {
        fonts: { Blocks: '$.ttf', Heavy: [{ src: '$.ttf', weight: 700 }] },
        styles: { label: { font: '20px Blocks' } },
      },
      '$.ttf': fetch(blockFontSource().slice(4, -1)).then((response) => response.bytes()),
    });
    const { get, errors } = await mountSkin(url('$.json'), '<hud-label id="label">AAA</hud-label>');
    expect(errors).to.deep.equal([]);
    expect(get('label').bounds.width).to.be.closeTo(60, 0.01);
    expect([...document.fonts].map(({ family, weight }) => family + weight)).to.include('Heavy700');
  });
});
