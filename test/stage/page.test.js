import { expect } from 'chai';
import { html, LitElement } from 'lit';
import {
  centerOf,
  mountScene,
  mountStage,
  mouse,
  pixelAt,
  pixelOf,
  setPixelRatio,
} from '../../src/addons/testing/index.js';
import { addToPage, BLUE, CLEAR, cleanUpAfterEach, RED, record } from '../support/scenario.js';

const square = (color, more = '') =>
  `<hud-panel width="40" height="40" radius="0" background="${color}" ${more}></hud-panel>`;

customElements.define(
  'test-frame',
  class extends LitElement {
    render() {
      return html`<hud-stack x="100" direction="row">
        <hud-panel width="40" height="40" radius="0" background="blue"></hud-panel><slot></slot>
      </hud-stack>`;
    }
  },
);

customElements.define(
  'test-game',
  class extends LitElement {
    render() {
      return html`<hud-stage clock="manual" style="width: 300px; height: 200px">
        <hud-scene><slot></slot></hud-scene>
      </hud-stage>`;
    }
  },
);

describe('a stage in a page', () => {
  cleanUpAfterEach({ screen: true });

  it('keeps the aspect of its resolution, or 16:9, when it has no height', () => {
    const plain = addToPage('<hud-stage style="width: 320px"></hud-stage>');
    const square = addToPage('<hud-stage style="width: 320px" resolution="100x100"></hud-stage>');
    expect([plain.offsetHeight, square.offsetHeight]).to.eql([180, 320]);
  });

  it('fills a parent that it is pinned to, whatever its shape', () => {
    const parent = addToPage(`<div style="position: relative; width: 320px; height: 90px">
      <hud-stage style="position: absolute; inset: 5px" resolution="100x100"></hud-stage></div>`);
    const { offsetWidth, offsetHeight } = parent.firstElementChild;
    expect([offsetWidth, offsetHeight, parent.scrollHeight]).to.eql([310, 80, 90]);
  });

  for (const ratio of [1, 1.25, 2]) {
    it(`has sharp edges at a pixel ratio of ${ratio}`, async () => {
      const { stage } = await mountScene(square('red', 'x="10.3" y="10.3"'));
      await setPixelRatio(ratio);
      await stage.settled;
      const picture = await stage.snapshot();
      expect([picture.width, picture.height]).to.eql([400 * ratio, 300 * ratio]);
      const alphas = Array.from(
        { length: picture.width },
        (_, x) => pixelOf(picture, x, 30 * ratio)[3],
      );
      expect(new Set(alphas)).to.eql(new Set([0, 255]));
      expect(alphas.filter(Boolean).length).to.equal(40 * ratio);
    });
  }

  it('converts points both ways under a CSS transform', async () => {
    const { stage } = await mountScene('', { attributes: { resolution: '800x600' } });
    Object.assign(stage.style, {
      transformOrigin: '0 0',
      transform: 'translate(300px, 10px) rotate(90deg)',
    });
    const client = stage.toClient(200, 100);
    expect([client.x, client.y]).to.eql([250, 110]);
    const back = stage.toStage(250, 110);
    expect([back.x, back.y]).to.eql([200, 100]);
  });

  it('draws again after having no size, and after being moved', async () => {
    const { stage, errors } = await mountScene(square('red'));
    stage.style.display = 'none';
    await stage.settled;
    expect(stage.canvas.width).to.equal(0);
    expect((await stage.snapshot()).data.every((value) => value === 0)).to.equal(true);
    stage.style.display = '';
    addToPage('<div></div>').append(stage);
    expect(await pixelAt(stage, 20, 20)).to.eql(RED);
    expect(errors).to.eql([]);
  });

  it('draws scenes in order, then siblings by z', async () => {
    const { stage, get } = await mountStage(`
      <hud-scene>${square('lime', 'z="99"')}</hud-scene>
      <hud-scene>${square('red', 'id="first"')}${square('blue')}</hud-scene>`);
    expect(await pixelAt(stage, 20, 20)).to.eql(BLUE);
    get('first').z = 1;
    expect(await pixelAt(stage, 20, 20)).to.eql(RED);
  });

  it('finds widgets through plain elements, shadow roots and slots', async () => {
    const { stage, errors } = await mountScene(
      `<div><test-frame>${square('red')}</test-frame></div>`,
    );
    expect(await pixelAt(stage, 120, 20)).to.eql(BLUE);
    expect(await pixelAt(stage, 160, 20)).to.eql(RED);
    expect(await pixelAt(stage, 20, 20)).to.eql(CLEAR);
    expect(errors).to.eql([]);
  });

  it('works inside a shadow root, with widgets slotted in from outside', async () => {
    const errors = record(document, 'hud-error');
    const game = addToPage('<test-game><hud-button x="50" y="50">Go</hud-button></test-game>');
    const clicks = record(game.firstElementChild, 'click');
    await game.updateComplete;
    await game.shadowRoot.querySelector('hud-stage').settled;
    await mouse.click(centerOf(game.firstElementChild));
    expect(clicks).to.eql(['click']);
    expect(document.activeElement).to.equal(game.firstElementChild);
    expect(errors).to.eql([]);
  });

  it('lets a widget move to another stage', async () => {
    const first = await mountScene(square('red', 'id="mover"'));
    const second = await mountScene('');
    second.get('scene').append(first.get('mover'));
    expect(await pixelAt(second.stage, 20, 20)).to.eql(RED);
    expect(await pixelAt(first.stage, 20, 20)).to.eql(CLEAR);
  });

  it("keeps boxes over their pixels under a page's style reset", async () => {
    addToPage(
      '<style>hud-scene * { position: static; margin: 9px; padding: 9px; display: inline; color: red }</style>',
    );
    const { get } = await mountScene(
      '<hud-button id="b" x="100" y="60" width="200" height="80">Go</hud-button>',
      {
        attributes: { resolution: '800x600' },
      },
    );
    const { x, y, width, height } = get('b').getBoundingClientRect();
    expect([x, y, width, height]).to.eql([50, 30, 100, 40]);
    expect(getComputedStyle(get('b')).color).to.equal('rgba(0, 0, 0, 0)');
  });

  it('does not move boxes in every frame, and catches up when the frames end', async () => {
    const { stage, get } = await mountScene('<hud-button id="b">Go</hud-button>');
    const places = new Set();
    for (let frame = 1; frame <= 60; frame++) {
      get('b').x = frame;
      stage.tick(16);
      places.add(get('b').style.left);
    }
    expect(places.size).to.be.below(15);
    expect(getComputedStyle(get('b')).pointerEvents).to.equal('none');
    await stage.settled;
    expect(get('b').getBoundingClientRect().x).to.equal(60);
    expect(getComputedStyle(get('b')).pointerEvents).to.equal('auto');
  });
});
