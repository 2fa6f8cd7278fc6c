import { expect } from 'chai';
import {
  countStalePixels,
  keyboard,
  mountScene,
  mountStage,
  mouse,
  needs,
  pixelAt,
} from '../../src/addons/testing/index.js';
import { CORE } from '../../src/elements/base/declarations.js';
import { Anchoring } from '../../src/elements/popup/anchoring.js';
import { popupStyles } from '../../src/elements/popup/popup-styles.js';
import { Popup, POPUP_LEVELS } from '../../src/elements/popup/popup.js';
import { HudPanel } from '../../src/index.js';
import {
  addToPage,
  BLUE,
  CLEAR,
  cleanUpAfterEach,
  GREEN,
  RED,
  until,
} from '../support/scenario.js';

for (const [name, level] of Object.entries(POPUP_LEVELS)) {
  class TestPopup extends HudPanel {
    static styles = popupStyles;
    popup = new Popup(this, { level, borrowsScope: true });

    openAt(invoker, point) {
      void invoker.bounds;
      this.popup.open({ invoker: invoker[CORE].node, player: 0 });
      this.popup.moveTo(point);
    }

    openUnder(invoker) {
      const { node } = invoker[CORE];
      const signal = this.popup.open({
        invoker: node,
        player: 0,
        follow: () => anchoring.follow(),
      });
      const rules = { node, placements: ['bottom-start', 'top-start'], gap: 0 };
      const anchoring = new Anchoring(this.popup, rules, signal);
    }
  }
  customElements.define(`test-${name}`, TestPopup);
}

const square = (color) => `width="60" height="60" radius="0" background="${color}"`;
const POPUP = `<test-menu id="p" ${square('red')}></test-menu>`;
const INVOKER = '<hud-button id="b" x="100" y="100" width="80" height="30">B</hud-button>';

function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
}

describe('the popup layer', () => {
  cleanUpAfterEach();

  it('escapes a turned mask for drawing, hit testing and its box', async () => {
    const { stage, get } = await mountScene(`
      <hud-mask-area x="20" y="20" width="50" height="50" rotation="30" opacity="0.5">
        <hud-panel id="b" width="10" height="10">${POPUP}</hud-panel>
      </hud-mask-area>`);
    get('p').openAt(get('b'), { x: 200, y: 100 });
    expect(await pixelAt(stage, 230, 130)).to.eql(RED);
    expect(stage.hitTest(230, 130)?.id).to.equal('p');
    expect(get('p').bounds).to.eql({ x: 200, y: 100, width: 60, height: 60 });
    expect(boxOf(get('p'))).to.eql([200, 100, 60, 60]);
    expect(document.elementFromPoint(230, 130)?.id).to.equal('p');
    get('p').popup.close();
    expect(await pixelAt(stage, 230, 130)).to.eql(CLEAR);
    expect(stage.hitTest(230, 130)?.id).to.equal(undefined);
    expect(await countStalePixels(stage)).to.equal(0);
  });

  it('draws over later scenes, and under higher levels, which take no presses', async () => {
    const { stage, get } = await mountStage(`
      <hud-scene>${INVOKER}<test-tooltip id="t" ${square('lime')}></test-tooltip>${POPUP}</hud-scene>
      <hud-scene><hud-panel width="100%" height="100%" background="blue"></hud-panel></hud-scene>`);
    get('t').openAt(get('b'), { x: 30, y: 0 });
    get('p').openAt(get('b'), { x: 0, y: 0 });
    expect(await pixelAt(stage, 15, 30)).to.eql(RED);
    expect(await pixelAt(stage, 45, 30)).to.eql(GREEN);
    expect(await pixelAt(stage, 105, 30)).to.eql(BLUE);
    expect(stage.hitTest(45, 30)?.id).to.equal('p');
  });

  it('takes no room in its parent', async () => {
    const { get } = await mountScene(`<hud-stack id="s" gap="9">${POPUP}${INVOKER}</hud-stack>`);
    get('p').openAt(get('b'), { x: 200, y: 100 });
    expect(get('s').bounds).to.eql({ x: 0, y: 0, width: 80, height: 30 });
  });

  it('is unseen until it is placed, which `settled` waits for', async () => {
    const { stage, get } = await mountScene(INVOKER + POPUP);
    get('p').openUnder(get('b'));
    stage.tick(0);
    expect(stage.canvas.getContext('2d').getImageData(30, 30, 1, 1).data[3]).to.equal(0);
    expect(stage.hitTest(30, 30)?.id).to.equal(undefined);
    await stage.settled;
    expect(boxOf(get('p'))).to.eql([100, 130, 60, 60]);
  });

  it('follows its invoker in the same frame, then flips and shifts to stay on the stage', async () => {
    const { stage, get } = await mountScene(INVOKER + POPUP);
    get('p').openUnder(get('b'));
    await stage.settled;
    get('b').translateX = 50;
    stage.tick(16);
    expect(get('p').bounds).to.include({ x: 150, y: 130 });
    Object.assign(get('b'), { x: 330, y: 260 });
    await stage.settled;
    expect(get('p').bounds).to.include({ x: 336, y: 200 });
  });

  it('is placed in units, with its box over its pixels under CSS zoom and page scrolling', async () => {
    await needs('standard CSS zoom', 'currentCSSZoom' in document.body);
    addToPage('<div style="height: 3000px"></div>');
    const { stage, get } = await mountScene(INVOKER + POPUP, {
      attributes: { resolution: '800x600' },
    });
    stage.style.zoom = 1.5;
    await stage.settled;
    get('p').openUnder(get('b'));
    await stage.settled;
    expect(get('p').bounds).to.include({ x: 100, y: 130 });
    expect(boxOf(get('p'))).to.eql([75, 98, 45, 45]);
    scrollTo(0, 40);
    await until(() => boxOf(get('p'))[1] === 58);
  });

  it("sees its invoker's stores, skin and direction", async () => {
    const { stage, get, errors } = await mountScene(`
      <hud-panel dir="rtl">
        <hud-store name="Near" data='{"name": "Sword"}'></hud-store>
        <hud-skin data='{"tokens": {"surface": "blue"}}'></hud-skin>${INVOKER}
      </hud-panel>
      <test-menu id="p" width="60" height="60"><hud-label id="l" markup="<Near:name>"></hud-label></test-menu>`);
    get('p').openUnder(get('b'));
    expect(await pixelAt(stage, 150, 180)).to.eql(BLUE);
    expect(get('p').bounds.x).to.equal(120);
    expect(get('l').lines).to.eql(['Sword']);
    expect(errors).to.eql([]);
  });

  const ENDINGS = {
    'its invoker is hidden': (get) => (get('b').hidden = true),
    'its invoker is disabled': (get) => (get('b').disabled = true),
    'its invoker is removed': (get) => get('b').remove(),
    'its invoker leaves the stage': (get) => (get('b').x = 900),
    'it is removed': (get) => get('p').remove(),
    'its scene closes': (get) => get('scene').close(),
    'a modal scene covers it': (get) => void get('dialog').show(),
  };
  for (const [name, end] of Object.entries(ENDINGS)) {
    it(`closes when ${name}`, async () => {
      const { stage, get } = await mountStage(`
        <hud-scene id="scene">${INVOKER}${POPUP}</hud-scene>
        <hud-scene id="dialog" modal scrim="none" hidden></hud-scene>`);
      const { popup } = get('p');
      get('p').openUnder(get('b'));
      expect(await pixelAt(stage, 130, 160)).to.eql(RED);
      end(get);
      expect(await pixelAt(stage, 130, 160)).to.eql(CLEAR);
      expect(popup.isOpen).to.equal(false);
    });
  }

  it('keeps directions, Tab and the wheel from crossing its edge', async () => {
    const { stage, get } = await mountScene(`
      <hud-scroll-view id="v" width="400" height="300">${INVOKER}
        <test-menu id="p" ${square('red')}><hud-button id="in">x</hud-button></test-menu>
        <hud-button id="next" x="300" y="100" height="30">N</hud-button>
        <hud-panel y="900" width="9" height="9"></hud-panel>
      </hud-scroll-view>`);
    get('p').openAt(get('b'), { x: 100, y: 200 });
    get('b').focus();
    await keyboard.press('ArrowDown');
    expect(stage.focusOf(0)?.id).to.equal('b');
    get('in').focus();
    await keyboard.press('ArrowUp');
    expect(stage.focusOf(0)?.id).to.equal('in');
    await mouse.wheel({ x: 130, y: 250 }, { deltaY: 50 });
    expect(get('v').scrollY).to.equal(0);
    get('b').focus();
    await keyboard.press('Tab');
    expect(stage.focusOf(0)?.id).to.equal('next');
  });
});
