import { expect } from 'chai';
import { mountScene, mouse, pixelAt, touch } from '../../src/addons/testing/index.js';
import { cleanUp, record } from './support.js';

/** 20 by 10 pixels, of which one half is opaque. */
function halfPicture(side) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 20, height: 10 });
  canvas.getContext('2d').fillRect(side === 'left' ? 0 : 10, 0, 10, 10);
  return canvas.toDataURL();
}

const area = (id, attributes = '') =>
  `<hud-touch-area id="${id}" width="200" height="100" ${attributes}></hud-touch-area>`;

describe('hud-touch-area', () => {
  let game;
  let gamePresses;

  beforeEach(() => {
    game = document.body.appendChild(document.createElement('canvas'));
    game.style.cssText = 'position: absolute; left: 0; top: 0; width: 400px; height: 300px';
    gamePresses = record(game, 'pointerdown');
  });
  afterEach(() => game.remove());
  afterEach(cleanUp);

  it('takes presses in its box, and draws nothing', async () => {
    const { stage } = await mountScene(area('area'));
    const phases = record(stage, 'hud-pointer', ({ phase }) => phase);
    const clicks = record(stage, 'click', ({ target }) => target.id);
    await touch.tap({ x: 199, y: 99 });
    expect(phases).to.eql(['enter', 'down', 'up', 'click', 'exit']);
    expect([clicks, gamePresses]).to.eql([['area'], []]);
    expect(await pixelAt(stage, 50, 50)).to.eql([0, 0, 0, 0]);
  });

  it('is hit only where its stretched picture is opaque, and the game elsewhere', async () => {
    const { stage, get } = await mountScene(area('area', `src="${halfPicture('left')}"`));
    const clicks = record(get('area'), 'click');
    await mouse.click({ x: 98, y: 50 });
    expect([clicks.length, gamePresses.length]).to.eql([1, 0]);
    await mouse.click({ x: 102, y: 50 });
    expect([clicks.length, gamePresses.length]).to.eql([1, 1]);

    get('area').src = halfPicture('right');
    await stage.settled;
    await mouse.click({ x: 50, y: 50 });
    expect([clicks.length, gamePresses.length]).to.eql([1, 2]);
    expect(stage.hitTest(150, 50)).to.equal(get('area'));
  });

  it('has the size of its picture by default, and turns with its shape', async () => {
    const { stage, get } = await mountScene(
      `<hud-touch-area id="area" src="${halfPicture('left')}" rotation="180"></hud-touch-area>`,
    );
    expect(get('area').bounds).to.eql({ x: 0, y: 0, width: 20, height: 10 });
    expect([stage.hitTest(5, 5), stage.hitTest(15, 5)]).to.eql([null, get('area')]);
  });

  it('falls back to its box if the picture fails', async () => {
    const { stage, get, errors } = await mountScene(area('area', 'src="data:image/png,broken"'));
    expect(errors.map(({ code }) => code)).to.eql(['load-failed']);
    expect(stage.hitTest(150, 50)).to.equal(get('area'));
  });

  it('shares a press with those behind it if it is pass-through, front to back', async () => {
    const { stage } = await mountScene(
      area('back') + area('middle') + area('front', 'pass-through'),
    );
    const clicks = record(stage, 'click', ({ target }) => target.id);
    await mouse.click({ x: 50, y: 50 });
    expect(clicks).to.eql(['front', 'middle']);
  });

  it('shares a press with the game until pass-through is taken off', async () => {
    const { stage, get } = await mountScene(area('area', 'pass-through'));
    const clicks = record(get('area'), 'click');
    await mouse.click({ x: 50, y: 50 });
    expect([clicks.length, gamePresses.length]).to.eql([1, 1]);
    get('area').passThrough = false;
    await stage.settled;
    await mouse.click({ x: 50, y: 50 });
    expect([clicks.length, gamePresses.length]).to.eql([2, 1]);
  });
});
