import { expect } from 'chai';
import {
  accessibilityTree,
  centerOf,
  connectPad,
  countStalePixels,
  disconnectPads,
  keyboard,
  mountStage,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { BUTTON } from '../devices/support.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';

const page = await (await fetch('/docs/radial-menu.md')).text();

function blocksOf(language) {
  const fenced = new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm');
  return [...page.matchAll(fenced)].map(([, code]) => code).join('\n');
}

const entry = new URL('../../src/index.ts', import.meta.url);
const script = blocksOf('js').replace("'hudlit'", `'${entry}'`);
const { chooseWeapon } = await import(
  URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))
);

/** A point on the 400 by 300 stage, by degrees clockwise from the top. The rim is clear of buttons. */
function at(degrees, reach = 132) {
  const angle = (degrees * Math.PI) / 180;
  return { x: 200 + reach * Math.sin(angle), y: 150 - reach * Math.cos(angle) };
}

describe("the manual's radial menu", () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  async function open() {
    const { stage, errors, get } = await mountStage(blocksOf('html'));
    const hero = { weapon: 'fists' };
    const chosen = chooseWeapon(hero).then(() => hero.weapon);
    await stage.settled;
    expect(errors).to.eql([]);
    const focused = (player = 0) => stage.focusOf(player)?.value;
    return { stage, errors, chosen, focused, wheel: get('wheel') };
  }

  it('is a named menu of named items to a screen reader', async () => {
    await open();
    const nodes = (await accessibilityTree()).filter(({ role }) => role.startsWith('menu'));
    expect(nodes.map(({ role, name }) => `${role} ${name}`)).to.eql([
      'menu Weapons',
      ...['Sword', 'Bow', 'Bomb', 'Staff', 'Net', 'Torch'].map((name) => `menuitem ${name}`),
    ]);
    expect(nodes[1].focused).to.equal(true);
    expect(nodes[3].disabled).to.equal(true);
  });

  it('lights the wedge under the mouse, and chooses it on a click', async () => {
    const { stage, chosen, focused } = await open();
    const colorAt = ({ x, y }) => pixelAt(stage, x, y);
    const [lit, plain] = [await colorAt(at(20)), await colorAt(at(200))];
    expect(lit).not.to.eql(plain);
    expect(await colorAt(at(0, 0))).to.eql(await colorAt({ x: 5, y: 5 }));
    await mouse.move(at(80));
    expect(focused()).to.equal('bow');
    await mouse.move(at(200));
    expect([await colorAt(at(20)), await colorAt(at(200))]).to.eql([plain, lit]);
    expect(await countStalePixels(stage)).to.equal(0);
    await mouse.click(at(200));
    expect(await chosen).to.equal('staff');
  });

  it('clicks an item once for a press on its text, and none in the hole or when disabled', async () => {
    const { wheel, chosen } = await open();
    const clicks = record(wheel, 'click', ({ target }) => target.value);
    await mouse.click(at(0, 0));
    await mouse.click(at(140));
    await mouse.click(centerOf(wheel.querySelector('[value=net]')));
    expect(clicks.filter(Boolean)).to.eql(['net']);
    expect(await chosen).to.equal('net');
  });

  for (const [start, reach] of [
    ['a wedge', 132],
    ["an item's text", 94],
  ]) {
    it(`chooses where a finger lifts, after sliding from ${start}`, async () => {
      const { chosen } = await open();
      await touch.start(at(0, reach));
      await touch.move(at(340));
      await touch.move(at(290));
      await touch.end();
      expect(await chosen).to.equal('torch');
    });
  }

  it('steps round by the arrows, past a disabled item, and chooses on Enter', async () => {
    const { chosen, focused } = await open();
    const visited = [];
    for (const key of ['Left', 'Right', 'Down', 'Right']) {
      await keyboard.press(`Arrow${key}`);
      visited.push(focused());
    }
    expect(visited).to.eql(['torch', 'sword', 'bow', 'staff']);
    await keyboard.press('Enter');
    expect(await chosen).to.equal('staff');
  });

  it('chooses nothing on Escape', async () => {
    const { chosen } = await open();
    await keyboard.press('Escape');
    expect(await chosen).to.equal('fists');
  });

  it('follows the angle of a stick, which never steps, and stays when it springs back', async () => {
    const { stage, chosen, focused, errors } = await open();
    const pad = connectPad();
    stage.tick(16);
    const actions = record(stage, 'hud-action', ({ action }) => action);
    const visited = [
      [0.87, -0.5],
      [0, 1],
      [-0.87, -0.5],
      [-0.87, 0.5],
      [0.4, -0.3],
      [0, 0],
    ].map(([x, y]) => {
      pad.tilt(x, y);
      stage.tick(16);
      stage.tick(1000);
      return focused();
    });
    expect(visited).to.eql(['bow', 'staff', 'torch', 'net', 'net', 'net']);
    expect(actions).to.eql([]);
    pad.tap(BUTTON.right, stage);
    pad.tap(BUTTON.a, stage);
    expect(await chosen).to.equal('torch');
    expect(errors).to.eql([]);
  });

  it('acts for the player whose scene it is, by stick and by pointer', async () => {
    const { stage, wheel, focused } = await open();
    const pad = connectPad();
    stage.input.assign(pad.device, 1);
    wheel.player = 1;
    stage.tick(16);
    pad.tilt(0, 1);
    stage.tick(16);
    expect([focused(1), stage.input.value('down', 1)]).to.eql(['staff', 1]);
    pad.tilt(0, 0);
    stage.tick(16);
    const players = record(wheel.querySelector('[value=bow]'), 'click', ({ player }) => player);
    await mouse.click(at(80));
    expect(players).to.eql([1]);
  });

  it('makes room for an item that is added', async () => {
    const { stage, wheel, focused } = await open();
    const whip = Object.assign(document.createElement('hud-button'), { text: 'W', value: 'whip' });
    wheel.querySelector('radial-menu').append(whip);
    await stage.settled;
    await mouse.move(at(320));
    expect([focused(), whip.role]).to.eql(['whip', 'menuitem']);
  });
});
