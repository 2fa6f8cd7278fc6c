// Users hold files like those in `v1`, so these must open for ever: never change them. Settings,
// bindings and saved state are opened beside the other tests of those features.
import { ContextEvent } from '@lit/context';
import { expect } from 'chai';
import { keyboard, mountStage, pixelAt, pixelOf } from '../../src/addons/testing/index.js';
import { UnsavedStore } from '../../src/editor/files/unsaved-store.js';
import { scopeContext } from '../../src/index.js';
import { rowsOf, textOf } from '../lists/support.js';
import { BLUE, cleanUpAfterEach, GREEN, RED } from '../support/scenario.js';

const fixture = (name) => new URL(`v1/${name}`, import.meta.url).href;

describe('a skin of version 1', () => {
  cleanUpAfterEach();

  const mountSkinned = (widgets) =>
    mountStage(`<hud-skin src="${fixture('skin/skin.json')}"></hud-skin>
      <hud-scene id="scene">${widgets}</hud-scene>`);

  it('gives every key of a style its value', async () => {
    const { get, errors } = await mountSkinned('');
    let skin;
    get('scene').dispatchEvent(
      new ContextEvent(scopeContext, get('scene'), (scope) => (skin = scope.skin)),
    );
    const look = skin.look({ styles: ['plaque'] });
    expect(look).to.deep.include({
      background: 'rgba(0, 0, 255, 1)',
      border: { top: 1, right: 2, bottom: 3, left: 4, color: 'rgba(0, 255, 0, 1)' },
      padding: { top: 6, right: 8, bottom: 6, left: 8 },
      radius: '50%',
      shadow: { x: 0, y: 4, blur: 12, color: 'rgba(0, 0, 0, 1)' },
      color: 'rgba(255, 255, 255, 1)',
      outline: { width: 2, color: 'rgba(0, 0, 0, 1)' },
      textShadow: { x: 1, y: 2, blur: 3, color: 'rgba(255, 0, 0, 1)' },
      letterSpacing: 2,
      lineHeight: 1.5,
      pressOffset: { x: 0, y: 2 },
      cursor: 'grab',
      transition: '120 ease-out',
    });
    expect(skin.look({ styles: ['plaque'], states: ['rare', 'disabled'] })).to.include({
      color: 'rgba(0, 0, 255, 1)',
      background: 'rgba(128, 128, 128, 1)',
    });
    expect(skin.look({ styles: ['frame'] })).to.deep.include({
      slice: { top: 1, right: 1, bottom: 1, left: 1 },
      mode: 'tile',
      sampling: 'nearest',
    });
    expect(errors).to.eql([]);
  });

  it('draws its assigned styles, art, pieces, font and prompts', async () => {
    const { stage, get, errors } = await mountSkinned(`
      <hud-panel id="by-id" width="40" height="40"></hud-panel>
      <hud-panel guid="91aa" x="50" width="40" height="40"></hud-panel>
      <hud-progress-bar x="100" width="100" height="40" value="100"></hud-progress-bar>
      <hud-label id="letters" y="50" font="20px Blocks" color="white">AA</hud-label>
      <hud-label y="100" font="40px serif" markup="<Prompt:cancel>"></hud-label>`);
    expect(await pixelAt(stage, 20, 20)).to.eql(BLUE);
    expect(await pixelAt(stage, 50, 0)).to.eql([255, 0, 255, 255]);
    expect(await pixelAt(stage, 150, 20)).to.eql(GREEN);
    expect(get('letters').bounds.width).to.equal(60);
    const picture = await stage.snapshot();
    expect(Array.from({ length: 50 }, (_, y) => pixelOf(picture, 0, 100 + y))).to.deep.include(
      GREEN,
    );
    expect(errors).to.eql([]);
  });
});

describe('a scene file of version 1', () => {
  cleanUpAfterEach();

  const mountFile = () =>
    mountStage(`<hud-scene id="options" src="${fixture('scene.html')}"></hud-scene>`, {
      width: 600,
      height: 400,
    });

  it('is laid out, bound and drawn', async () => {
    const { stage, get, errors } = await mountFile();
    stage.tick(100);
    await stage.settled;
    const linesOf = (selector) => [...stage.querySelectorAll(selector)].flatMap((it) => it.lines);

    expect(get('options').modal).to.equal(true);
    expect(get('window').bounds).to.eql({ x: 30, y: 20, width: 540, height: 360 });
    expect(get('volume').bounds).to.eql({ x: 40, y: 60, width: 520, height: 20 });
    expect(linesOf('#caption, .map, #rank')).to.eql(['Volume 25%', '0 Cave', '1 Bay', 'Rank 3']);
    const values = ['volume', 'tabs', 'level', 'quality', 'name'].map((id) => get(id).value);
    expect(values).to.eql([0.25, 'more', 'hard', 'high', 'Ada']);
    expect([get('music').checked, get('jump').binding]).to.eql([true, 'KeyJ']);
    expect(rowsOf(get('maps')).map(textOf)).to.eql(['Bay', 'Cave']);
    expect(await pixelAt(stage, 335, 230)).to.eql(RED);
    expect(errors).to.eql([]);
  });

  it('runs its actions and its clip', async () => {
    const { stage, get } = await mountFile();
    await keyboard.press('Enter');
    stage.tick(0);
    stage.tick(100);
    expect([get('bar').current('value'), get('volume').value]).to.eql([25, 0.25]);
    stage.tick(300);
    await stage.settled;
    expect([get('bar').current('value'), get('volume').value]).to.eql([100, 1]);
  });
});

describe("the editor's unsaved work of version 1", () => {
  afterEach(() => localStorage.clear());

  it('is recovered whole', async () => {
    const json = await (await fetch(fixture('editor-work.json'))).text();
    localStorage.setItem('hudlit:editor:work:1-2', json);
    expect(new UnsavedStore().all.map(({ work }) => work)).to.eql([JSON.parse(json)]);
  });
});
