import { expect } from 'chai';
import {
  accessibilityTree,
  countStalePixels,
  emulateMedia,
  mountScene,
  mouse,
  pixelAt,
  pixelOf,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { addGame, BLUE, CLEAR, cleanUpAfterEach, GREEN, RED, record } from '../support/scenario.js';

const flat = (background) => ({ background, radius: 0, border: 'none', padding: 0 });
const skin = (pieces) =>
  `<hud-skin data='${JSON.stringify({ styles: { 'progress-bar': { pieces } } })}'></hud-skin>`;
const PLAIN = skin({ track: flat('blue'), fill: flat('red') });
const panel = (slot, color, more = '') =>
  `<hud-panel id="${slot}" slot="${slot}" radius="0" background="${color}" ${more}></hud-panel>`;

async function mountBar(attributes, children = '', around = PLAIN) {
  const mounted = await mountScene(
    `${around}<hud-progress-bar id="bar" width="200" height="200" ${attributes}>${children}</hud-progress-bar>`,
  );
  return { ...mounted, bar: mounted.get('bar') };
}

const turn = (x, y) => (Math.atan2(x - 0.5, 0.5 - y) / (2 * Math.PI) + 1) % 1;
/** The fraction at which each point of the box, in fractions of its sides, begins to show. */
const DIRECTIONS = {
  'direction="right"': (x) => x,
  'direction="left"': (x) => 1 - x,
  'direction="down"': (_x, y) => y,
  'direction="up"': (_x, y) => 1 - y,
  'direction="clockwise"': turn,
  'direction="counterclockwise"': (x, y) => 1 - turn(x, y),
  'dir="rtl"': (x) => 1 - x,
  'dir="rtl" direction="left"': (x) => x,
  'dir="rtl" direction="clockwise"': turn,
};
const MAKES = {
  "the skin's pieces": '',
  'children as pieces': panel('fill', 'red') + panel('track', 'blue'),
  "a child as the track, under the skin's fill": panel('track', 'blue'),
};

describe('a progress bar', () => {
  cleanUpAfterEach({ screen: true });

  for (const [attributes, thresholdAt] of Object.entries(DIRECTIONS)) {
    for (const [make, children] of Object.entries(MAKES)) {
      it(`fills as ${attributes} says, with ${make}`, async () => {
        const { stage, bar } = await mountBar(attributes, children);
        const wrong = [];
        for (const value of [0, 10, 40, 70, 95, 100, 30]) {
          bar.value = value;
          await stage.settled;
          const picture = await stage.snapshot();
          for (let x = 5; x < 200; x += 21) {
            for (let y = 5; y < 200; y += 21) {
              const lead = value / 100 - thresholdAt(x / 200, y / 200);
              const isRight = pixelOf(picture, x, y).join() === (lead > 0 ? RED : BLUE).join();
              if (Math.abs(lead) > 0.015 && !isRight) wrong.push(`${value} at ${x},${y}`);
            }
          }
        }
        expect([wrong, await countStalePixels(stage)]).to.eql([[], 0]);
      });
    }
  }

  it('masks its fill instead of stretching it, and lays nothing out for a new value', async () => {
    const stripe =
      '<hud-panel x="50%" width="50%" height="100%" radius="0" background="lime"></hud-panel>';
    const { stage, bar } = await mountBar(
      'value="10"',
      `<hud-panel slot="fill" radius="0" background="red">${stripe}</hud-panel>`,
    );
    bar.value = 60;
    stage.tick(16);
    expect(stage.stats.layouts).to.equal(0);
    const row = await Promise.all([98, 102, 118, 122].map((x) => pixelAt(stage, x, 50)));
    expect(row).to.eql([RED, GREEN, GREEN, BLUE]);
  });

  it('masks a fill that is itself masked by a picture', async () => {
    const top = encodeURIComponent(
      '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"><rect width="2" height="1"/></svg>',
    );
    const fill = `<hud-mask-area slot="fill" background="lime" src="data:image/svg+xml,${top}"></hud-mask-area>`;
    const { stage } = await mountBar('value="50"', fill);
    const seen = [
      await pixelAt(stage, 50, 20),
      await pixelAt(stage, 150, 20),
      await pixelAt(stage, 50, 180),
    ];
    expect(seen).to.eql([GREEN, BLUE, BLUE]);
  });

  it('draws its other children over every piece', async () => {
    const badge = '<hud-panel width="20" height="20" radius="0" background="lime"></hud-panel>';
    const { stage } = await mountBar('value="100"', badge + panel('track', 'blue'));
    expect([await pixelAt(stage, 10, 10), await pixelAt(stage, 30, 10)]).to.eql([GREEN, RED]);
  });

  it('carries a handle along, inside its box', async () => {
    const { bar, get } = await mountBar('', panel('handle', 'lime', 'width="20" height="20"'));
    const placeAt = (value, direction) => {
      Object.assign(bar, { value, direction });
      return [get('handle').bounds.x, get('handle').bounds.y];
    };
    expect([
      placeAt(0, 'right'),
      placeAt(100, 'right'),
      placeAt(25, 'up'),
      placeAt(25, 'counterclockwise'),
    ]).to.eql([
      [0, 90],
      [180, 90],
      [90, 135],
      [0, 90],
    ]);
  });

  it('draws a handle if its skin has one, over a child that is the fill', async () => {
    const { stage } = await mountBar(
      'value="50"',
      panel('fill', 'red'),
      skin({ handle: flat('lime') }),
    );
    expect([await pixelAt(stage, 90, 100), await pixelAt(stage, 90, 20)]).to.eql([GREEN, RED]);
  });

  it('gives back a child that stops being a piece', async () => {
    const { stage, get } = await mountBar('value="10"', panel('fill', 'lime', 'width="100"'));
    expect([await pixelAt(stage, 55, 50), await pixelAt(stage, 65, 50)]).to.eql([GREEN, BLUE]);
    const child = get('fill');
    child.slot = '';
    child.height = 60;
    expect([await pixelAt(stage, 90, 50), await pixelAt(stage, 10, 90)]).to.eql([GREEN, RED]);
    child.slot = 'fill';
    await stage.settled;
    get('bar').remove();
    child.slot = '';
    get('scene').append(child);
    expect([await pixelAt(stage, 90, 50), stage.hitTest(90, 50)]).to.eql([GREEN, child]);
  });

  it('takes `color` for its fill, `background` for its track and `radius` for both', async () => {
    const { stage } = await mountBar('value="50" color="lime" background="none" radius="40"');
    const seen = await Promise.all(
      [
        [50, 50],
        [150, 50],
        [2, 2],
      ].map(([x, y]) => pixelAt(stage, x, y)),
    );
    expect(seen).to.eql([GREEN, CLEAR, CLEAR]);
  });

  it('leaves presses to the game, whatever its pieces are', async () => {
    const heard = record(addGame(), 'click');
    await mountBar('value="50"', MAKES['children as pieces']);
    await mouse.click({ x: 50, y: 50 });
    await mouse.click({ x: 150, y: 50 });
    expect(heard).to.eql(['click', 'click']);
  });

  it('tells a screen reader its name, its value and its range', async () => {
    await mountBar('aria-label="Health" min="10" max="50" value="70"');
    const bar = (await accessibilityTree()).find(({ role }) => role === 'progressbar');
    expect(bar).to.include({ name: 'Health', value: 50, valuemin: 10, valuemax: 50 });
  });

  it('shows its value in every built-in skin, and under forced colours', async () => {
    for (const name of ['default', 'light', 'high-contrast', 'pixel', 'forced']) {
      unmountStages();
      if (name === 'forced') await emulateMedia({ forcedColors: 'active' });
      const data = JSON.stringify({ extends: name === 'forced' ? 'pixel' : name });
      const { stage, errors } = await mountBar(
        'value="50"',
        '',
        `<hud-skin data='${data}'></hud-skin>`,
      );
      const [full, empty] = [await pixelAt(stage, 80, 100), await pixelAt(stage, 120, 100)];
      expect([errors, full[3], empty[3]], name).to.eql([[], 255, 255]);
      expect(Math.abs(full[1] - empty[1]), name).to.be.above(100);
    }
  });

  it('is empty while its range is', async () => {
    const { stage, errors } = await mountBar('direction="clockwise" max="0" value="5"');
    expect([await pixelAt(stage, 110, 20), errors]).to.eql([BLUE, []]);
  });
});
