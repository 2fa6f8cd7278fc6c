import { expect } from 'chai';
import { mountScene, mouse, pixelAt, pixelOf } from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import {
  BLUE,
  CLEAR,
  cleanUpAfterEach,
  listen,
  nextFrame,
  RED,
  until,
} from '../support/scenario.js';

const SQUARE =
  '<hud-panel id="square" width="40" height="40" radius="0" background="red"></hud-panel>';
const AUTO = { attributes: { clock: 'auto' } };

/** Counts the frames and timers that anything asks for while `during` runs. */
async function countRequests(during) {
  const names = ['requestAnimationFrame', 'setTimeout', 'setInterval'];
  const originals = names.map((name) => window[name]);
  const pause = async () => {
    for (let frame = 0; frame < 6; frame++)
      await new Promise((resolve) => originals[0].call(window, resolve));
  };
  let count = 0;
  names.forEach((name, index) => {
    window[name] = (...details) => {
      count++;
      return originals[index].apply(window, details);
    };
  });
  try {
    await during(pause);
  } finally {
    names.forEach((name, index) => (window[name] = originals[index]));
  }
  return count;
}

describe('a stage with its own clock', () => {
  cleanUpAfterEach();

  it('draws a change without being asked', async () => {
    const { stage, get } = await mountScene(SQUARE, AUTO);
    get('square').background = 'blue';
    await nextFrame();
    expect(pixelOf(await stage.snapshot(), 20, 20)).to.eql(BLUE);
  });

  it('asks for no frame and no timer while idle, even under a resting mouse', async () => {
    const { stage } = await mountScene('<hud-button initial-focus>Play</hud-button>', AUTO);
    await mouse.move({ x: 20, y: 20 });
    await stage.settled;
    expect(await countRequests((pause) => pause())).to.equal(0);
  });

  it('asks for one frame, however many things change', async () => {
    const { stage, get } = await mountScene(SQUARE, AUTO);
    await nextFrame();
    const count = await countRequests(async (pause) => {
      Object.assign(get('square'), { background: 'blue', opacity: 0.5, tint: 'white' });
      await pause();
    });
    expect(count).to.equal(1);
    expect(stage.stats.paints).to.equal(1);
  });

  it('runs frames during an animation and stops after it', async () => {
    const { stage, get } = await mountScene(
      `${SQUARE}<hud-clip id="clip"><hud-track target="square" property="x">
        <hud-key at="0" value="0"></hud-key><hud-key at="60" value="100"></hud-key></hud-track></hud-clip>`,
      AUTO,
    );
    get('clip').play();
    await get('clip').finished;
    expect(await pixelAt(stage, 120, 20)).to.eql(RED);
    expect(await countRequests((pause) => pause())).to.equal(0);
  });

  it('follows the size that CSS gives it', async () => {
    const { stage } = await mountScene(SQUARE, AUTO);
    stage.style.width = '123px';
    await until(() => stage.canvas.width === 123);
    expect(pixelOf(await stage.snapshot(), 20, 20)).to.eql(RED);
  });
});

describe('a stage with a manual clock', () => {
  cleanUpAfterEach();

  it('draws nothing until it is ticked', async () => {
    const { stage, get } = await mountScene(SQUARE);
    get('square').background = 'blue';
    await nextFrame();
    await nextFrame();
    expect(pixelOf(await stage.snapshot(), 20, 20)).to.eql(RED);
    stage.tick(16);
    expect(pixelOf(await stage.snapshot(), 20, 20)).to.eql(BLUE);
  });

  it('takes in every pending change before tick returns', async () => {
    const { stage, get } = await mountScene('<hud-label id="label">old</hud-label>');
    stage.stores.set('Game', new DataStore({ color: 'blue' }));
    get('label').firstChild.data = 'a much longer text';
    get('scene').insertAdjacentHTML(
      'beforeend',
      '<hud-panel y="100" width="40" height="40" bind-background="Game:color"></hud-panel>',
    );
    stage.tick(0);
    const picture = stage.snapshot();
    expect(stage.stats.paints).to.equal(2);
    expect(pixelOf(await picture, 20, 120)).to.eql(BLUE);
  });

  it('counts only the work of what changed', async () => {
    const labels = Array.from(
      { length: 20 },
      (_, row) => `<hud-label id="l${row}" y="${row * 30}" text="same"></hud-label>`,
    );
    const { stage, get } = await mountScene(labels.join(''), { height: 600 });
    for (const id of ['l1', 'l8', 'l15']) get(id).text = 'new';
    stage.tick(16);
    expect(stage.stats).to.include({ paints: 3, commands: 3, damage: 3 });
    stage.tick(16);
    expect(stage.stats).to.eql({ layouts: 0, paints: 0, commands: 0, damage: 0 });
  });

  it('neither lays out nor paints for a transform', async () => {
    const { stage, get } = await mountScene(SQUARE);
    Object.assign(get('square'), { translateX: 100, rotation: 90, scale: 2, opacity: 1 });
    stage.tick(16);
    expect(stage.stats).to.include({ layouts: 0, paints: 0, commands: 1 });
    expect(await pixelAt(stage, 155, 20)).to.eql(RED);
    expect(await pixelAt(stage, 20, 20)).to.eql(CLEAR);
  });

  it('paints everything again after repaint()', async () => {
    const { stage } = await mountScene(SQUARE);
    stage.canvas.getContext('2d').clearRect(0, 0, 400, 300);
    stage.repaint();
    stage.tick(0);
    expect(stage.stats).to.include({ paints: 2, damage: 1 });
    expect(await pixelAt(stage, 20, 20)).to.eql(RED);
  });

  it('settles a move that reading `bounds` has already taken in', async () => {
    const { stage, get } = await mountScene(
      '<hud-panel id="box" width="20" height="20" background="red"></hud-panel>',
    );
    get('box').translateX = 100;
    expect(get('box').bounds.x).to.equal(0);
    await stage.settled;
    expect(await pixelAt(stage, 110, 10)).to.eql([255, 0, 0, 255]);
  });

  it('gives a fresh settled promise on each read', async () => {
    const { stage } = await mountScene(SQUARE);
    expect(stage.settled).not.to.equal(stage.settled);
  });

  it('throws for a time that is not one, and for a tick inside a frame', async () => {
    const { stage, get } = await mountScene(`<hud-clip id="clip"><hud-track property="opacity">
      <hud-key at="10" value="1"></hud-key></hud-track></hud-clip>`);
    for (const time of [-1, NaN, '16', Infinity])
      expect(() => stage.tick(time)).to.throw(RangeError);
    let thrown;
    listen(stage, 'hud-finish', () => {
      try {
        stage.tick(1);
      } catch (error) {
        thrown = error;
      }
    });
    get('clip').play();
    stage.tick(20);
    expect(thrown.message).to.contain('during a frame');
  });

  it('starts drawing by itself when its clock becomes auto', async () => {
    const { stage, get } = await mountScene(SQUARE);
    get('square').background = 'blue';
    stage.clock = 'auto';
    await nextFrame();
    expect(pixelOf(await stage.snapshot(), 20, 20)).to.eql(BLUE);
  });
});
