import { expect } from 'chai';
import {
  connectPad,
  countDifferences,
  countStalePixels,
  keyboard,
  mountScene,
  mountStage,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { BUTTON, cleanUp, NINTENDO, PLAYSTATION, spoken } from './support.js';

const label = (id, markup) => `<hud-label id="${id}" markup="${markup}"></hud-label>`;
const ACCEPT = label('label', '<Prompt:accept>');

function tellLayout(getLayoutMap) {
  Object.defineProperty(navigator, 'keyboard', { configurable: true, value: { getLayoutMap } });
}

describe('a prompt', () => {
  afterEach(() => delete navigator.keyboard);
  afterEach(cleanUp);

  it('follows the device last used, and not one that is only plugged in', async () => {
    const { stage, get } = await mountScene(ACCEPT);
    const pad = connectPad();
    pad.tilt(0.3, 0);
    expect(await spoken(get('label'))).to.equal('Enter');
    pad.tap(BUTTON.x, stage);
    expect(await spoken(get('label'))).to.equal('A');
    await keyboard.press('KeyZ');
    expect(await spoken(get('label'))).to.equal('Enter');
    pad.tap(BUTTON.x, stage);
    await mouse.click({ x: 300, y: 200 });
    expect(await spoken(get('label'))).to.equal('Enter');
    pad.tap(BUTTON.x, stage);
    pad.disconnect();
    expect(await spoken(get('label'))).to.equal('Enter');
    expect(await countStalePixels(stage)).to.equal(0);
  });

  for (const [id, names] of [
    [PLAYSTATION, 'Cross Circle R1 Options'],
    ['54c-9cc-Wireless Controller', 'Cross Circle R1 Options'],
    [NINTENDO, 'B A R Plus'],
    ['Wireless Controller (STANDARD GAMEPAD Vendor: 2dc8 Product: 054c)', 'A B RB Menu'],
  ]) {
    it(`names the buttons of "${id}"`, async () => {
      const markup = '<Prompt:accept> <Prompt:cancel> <Prompt:tab-next> <Prompt:pause>';
      const { stage, get } = await mountScene(label('label', markup));
      connectPad({ id }).tap(BUTTON.x, stage);
      expect(await spoken(get('label'))).to.equal(names);
    });
  }

  for (const id of [undefined, PLAYSTATION, NINTENDO]) {
    it(`draws a different glyph for every control of ${id ?? 'an Xbox pad'}`, async () => {
      const { stage, get } = await mountScene(`<hud-input-map id="map"></hud-input-map>${ACCEPT}`, {
        width: 80,
        height: 30,
      });
      connectPad({ id }).tap(BUTTON.x, stage);
      const buttons = Array.from({ length: 18 }, (_, index) => `button:${index}`);
      const axes = [0, 1, 2, 3].flatMap((axis) =>
        ['', '+', '-'].map((way) => `axis:${axis}${way}`),
      );
      const pictures = [];
      for (const binding of [...buttons, ...axes]) {
        get('map').data = { accept: [binding] };
        await stage.settled;
        const picture = await stage.snapshot();
        const isNew = pictures.every((other) => countDifferences(other, picture) > 0);
        expect(isNew, binding).to.equal(true);
        pictures.push(picture);
      }
    });
  }

  it('follows the player of its scene', async () => {
    const { stage, get } = await mountStage(`
      <hud-scene player="0">${label('first', '<Prompt:accept>')}</hud-scene>
      <hud-scene player="1">${label('second', '<Prompt:accept>')}</hud-scene>
      <hud-scene>${label('shared', '<Prompt:accept>')}</hud-scene>`);
    const pad = connectPad({ id: PLAYSTATION });
    stage.input.assign(pad.device, 1);
    expect(await spoken(get('second'))).to.equal('Cross');
    pad.tap(BUTTON.x, stage);
    expect(await spoken(get('first'))).to.equal('Enter');
    expect(await spoken(get('shared'))).to.equal('Cross');
    get('first').parentElement.player = 1;
    expect(await spoken(get('first'))).to.equal('Cross');
  });

  it('follows the binding, and falls back to another device and then to a blank', async () => {
    const { stage, get } = await mountScene(`<hud-input-map id="map"></hud-input-map>${ACCEPT}`);
    connectPad().tap(BUTTON.x, stage);
    const shownFor = (accept) => {
      get('map').data = { accept };
      return spoken(get('label'));
    };
    expect(await shownFor(['KeyJ', 'axis:3-'])).to.equal('Right stick up');
    expect(await shownFor(['ControlRight'])).to.equal('Right Ctrl');
    expect(await shownFor([])).to.equal('Unbound');
  });

  it('shows a key as the layout has it, and asks again when the window regains focus', async () => {
    let layout = { KeyQ: 'a', Digit1: '&', Minus: 'ß' };
    tellLayout(async () => new Map(Object.entries(layout)));
    const { get } = await mountScene(`
      <hud-input-map data='{"one": ["Digit1"], "less": ["Minus"]}'></hud-input-map>
      ${label('label', '<Prompt:tab-previous> <Prompt:one> <Prompt:less>')}`);
    expect(await spoken(get('label'))).to.equal('A 1 ß');
    layout = {};
    window.dispatchEvent(new FocusEvent('focus'));
    expect(await spoken(get('label'))).to.equal('Q 1 -');
  });

  it('shows a key as on a US keyboard where the layout is refused', async () => {
    tellLayout(() => Promise.reject(new DOMException('Not allowed', 'SecurityError')));
    const { get, errors } = await mountScene(label('label', '<Prompt:tab-previous>'));
    expect(await spoken(get('label'))).to.equal('Q');
    expect(errors).to.eql([]);
  });

  it('is the skin’s sprite for the family that has one', async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 20, height: 20 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 20, 20);
    const skin = { prompts: { playstation: { 'button:0': canvas.toDataURL() } } };
    const { stage } = await mountScene(
      `<hud-skin data='${JSON.stringify(skin)}'></hud-skin>${ACCEPT}`,
    );
    connectPad().tap(BUTTON.x, stage);
    expect(await pixelAt(stage, 10, 10)).not.to.eql([255, 0, 0, 255]);
    connectPad({ id: PLAYSTATION }).tap(BUTTON.x, stage);
    expect(await pixelAt(stage, 10, 10)).to.eql([255, 0, 0, 255]);
  });

  it('reports an unknown action once, and shows it when a map brings it', async () => {
    const { stage, get, errors } = await mountScene(label('label', '<Prompt:jump>'));
    expect(errors.map(({ code }) => code)).to.eql(['unknown-action']);
    stage.append(
      Object.assign(document.createElement('hud-input-map'), { data: { jump: ['KeyJ'] } }),
    );
    expect(await spoken(get('label'))).to.equal('J');
  });
});

describe('the store Input', () => {
  afterEach(cleanUp);

  it('tells the device last used and its family', async () => {
    const { stage, get } = await mountScene(label('label', '<Input:device> <Input:family>'));
    expect(await spoken(get('label'))).to.equal('keyboard keyboard');
    connectPad({ id: NINTENDO, index: 1 }).tap(BUTTON.x, stage);
    expect(await spoken(get('label'))).to.equal('gamepad-1 nintendo');
    await touch.tap({ x: 300, y: 200 });
    expect(await spoken(get('label'))).to.equal('touch nintendo');
  });

  it('tells when a player has lost their pad', async () => {
    const { stage, get } = await mountScene(
      '<hud-label id="lost" bind-hidden="Input:players.1.device|eq:gamepad-0">Lost</hud-label>',
    );
    const pad = connectPad();
    stage.input.assign(pad.device, 1);
    await stage.settled;
    expect(get('lost').hidden).to.equal(true);
    pad.disconnect();
    await stage.settled;
    expect(get('lost').hidden).to.equal(false);
  });
});
