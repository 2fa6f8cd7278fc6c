import { expect } from 'chai';
import {
  centerOf,
  keyboard,
  mountScene,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import {
  addGame,
  BLUE,
  CLEAR,
  cleanUpAfterEach,
  listen,
  RED,
  record,
  recordPresses,
  until,
} from '../support/scenario.js';

const buttons = (count) =>
  Array.from(
    { length: count },
    (_, row) => `<hud-button id="b${row}" height="50">${row}</hud-button>`,
  ).join('');
const view = (content, more = '') =>
  `<hud-scroll-view id="view" width="200" height="100" ${more}><hud-stack width="100%">${content}</hud-stack></hud-scroll-view>`;
const STRIPES =
  '<hud-panel height="100" radius="0" background="red"></hud-panel><hud-panel height="300" radius="0" background="blue"></hud-panel>';
const MIDDLE = { x: 100, y: 50 };

describe('a scroll view', () => {
  cleanUpAfterEach();

  it('shows its content through its box, from where scroll-y says', async () => {
    const { stage } = await mountScene(view(STRIPES, 'scroll-y="50"'));
    const column = await Promise.all([25, 75, 125].map((y) => pixelAt(stage, 50, y)));
    expect(column).to.eql([RED, BLUE, CLEAR]);
  });

  it('keeps its position within its content', async () => {
    const { stage, get } = await mountScene(view(STRIPES, 'scroll-y="9999"'));
    expect(get('view').scrollY).to.equal(300);
    get('view').height = 250;
    await stage.settled;
    expect(get('view').scrollY).to.equal(150);
  });

  it('takes the wheel until its end, and then leaves it to the page', async () => {
    const { get } = await mountScene(view(STRIPES));
    const escaped = record(document, 'wheel');
    await mouse.wheel(MIDDLE, { deltaY: 400 });
    expect([get('view').scrollY, escaped]).to.eql([300, []]);
    await mouse.wheel(MIDDLE, { deltaY: 400 });
    expect(escaped).to.eql(['wheel']);
  });

  it('moves an outer view only once the inner is at its end', async () => {
    const { get } =
      await mountScene(`<hud-scroll-view id="outer" width="300" height="150">${view(STRIPES)}
      <hud-panel y="100" height="400"></hud-panel></hud-scroll-view>`);
    await mouse.wheel(MIDDLE, { deltaY: 300 });
    expect([get('view').scrollY, get('outer').scrollY]).to.eql([300, 0]);
    await mouse.wheel(MIDDLE, { deltaY: 20 });
    expect([get('view').scrollY, get('outer').scrollY]).to.eql([300, 20]);
  });

  for (const [name, press, move, release] of [
    ['mouse', (point) => mouse.move(point).then(() => mouse.down()), mouse.move, mouse.up],
    ['finger', touch.start, touch.move, touch.end],
  ]) {
    it(`takes a ${name}'s drag from a button at any depth, which is cancelled and never clicks`, async () => {
      const { get } = await mountScene(
        view(`<hud-panel><hud-stack width="200">${buttons(8)}</hud-stack></hud-panel>`),
      );
      const [phases, clicks] = [recordPresses(get('b1')), record(get('view'), 'click')];
      await press({ x: 100, y: 90 });
      await move({ x: 100, y: 65 });
      await move({ x: 100, y: 40 });
      expect(get('view').scrollY).to.equal(50);
      await release();
      expect([phases, clicks]).to.eql([['down', 'cancel'], []]);
      await press({ x: 100, y: 40 });
      await release();
      expect(clicks).to.eql(['click']);
    });
  }

  it('leaves a horizontal slider its own drag, and takes a vertical one back from it', async () => {
    const { get } = await mountScene(
      view(`<hud-slider id="s" margin="60 0 0"></hud-slider>${STRIPES}`),
    );
    await touch.start({ x: 100, y: 73 });
    await touch.move({ x: 130, y: 73 });
    await touch.move({ x: 150, y: 20 });
    await touch.end();
    expect([get('s').value, get('view').scrollY]).to.eql([75, 0]);
    await touch.start({ x: 40, y: 73 });
    await touch.move({ x: 40, y: 43 });
    expect([get('s').value, get('view').scrollY]).to.eql([75, 30]);
  });

  it('does not hit a button that has scrolled out of view', async () => {
    const game = addGame();
    const { stage, get } = await mountScene(view(buttons(8), 'y="100" scroll-y="100"'));
    const [clicks, presses] = [record(get('b1'), 'click'), record(game, 'pointerdown')];
    await mouse.click({ x: 100, y: 75 });
    expect([stage.hitTest(100, 75), clicks, presses]).to.eql([null, [], ['pointerdown']]);
  });

  it('follows its own growth with what it paints and with both limits', async () => {
    const { stage, get } = await mountScene(view(buttons(12)), { height: 600 });
    get('view').height = 500;
    expect((await pixelAt(stage, 50, 470))[3]).to.equal(255);
    await mouse.wheel(MIDDLE, { deltaY: 900 });
    expect(get('view').scrollY).to.equal(100);
    get('view').scrollY = 0;
    await mouse.drag({ x: 100, y: 480 }, { x: 100, y: 10 });
    expect(get('view').scrollY).to.equal(100);
  });

  it('stays still while its content fits', async () => {
    const { stage, get } = await mountScene(view(buttons(2)));
    await mouse.wheel(MIDDLE, { deltaY: 50 });
    await mouse.drag({ x: 100, y: 90 }, { x: 100, y: 10 });
    stage.tick(500);
    expect(get('view').scrollY).to.equal(0);
  });

  it('scrolls by its scrollbar, even over a button', async () => {
    const { get } = await mountScene(view(buttons(8)));
    const clicks = record(get('b0'), 'click');
    await mouse.drag({ x: 194, y: 10 }, { x: 194, y: 200 });
    expect([get('view').scrollY, clicks]).to.eql([300, []]);
  });

  it('scrolls sideways, also by a plain wheel', async () => {
    const { get } = await mountScene(`<hud-scroll-view id="view" axis="x" width="200" height="100">
      <hud-panel width="900" height="900"></hud-panel></hud-scroll-view>`);
    await mouse.wheel(MIDDLE, { deltaY: 60 });
    expect([get('view').scrollX, get('view').scrollY]).to.eql([60, 0]);
  });

  it('follows focus, without scrolling the page', async () => {
    const { stage, get } = await mountScene(view(buttons(8)));
    get('b0').focus();
    for (let step = 0; step < 5; step++) await keyboard.press('ArrowDown');
    await stage.settled;
    expect([stage.focusOf(0), stage.hitTest(100, 70), scrollY]).to.eql([get('b5'), get('b5'), 0]);
    expect(centerOf(get('b5')).y).to.be.within(25, 75);
  });

  it('takes focus and keys itself only when nothing inside it can', async () => {
    const { get } = await mountScene(
      view(STRIPES, 'initial-focus') + view(buttons(8)).replace('"view"', '"menu"'),
    );
    await keyboard.press('ArrowDown');
    expect(get('view').scrollY).to.be.above(0);
    await keyboard.press('End');
    expect([get('view').scrollY, get('view').tabIndex, get('menu').tabIndex]).to.eql([300, 0, -1]);
  });

  it('follows when the browser scrolls something inside it into view', async () => {
    const { stage, get } = await mountScene(view(buttons(8)));
    get('b6').scrollIntoView({ block: 'start' });
    await until(() => get('view').scrollY > 0);
    expect(stage.hitTest(100, 25)).to.equal(get('b6'));
  });

  it('follows such a scroll before a press that comes ahead of the scroll event', async () => {
    const scroll = () => document.querySelector('#b6').scrollIntoView({ block: 'start' });
    listen(window, 'pointerdown', scroll, { capture: true });
    const { get } = await mountScene(view(buttons(8)));
    const clicks = record(get('view'), 'click', ({ target }) => target.id);
    await mouse.click({ x: 100, y: 25 });
    expect(clicks).to.eql(['b6']);
  });

  it('keeps its boxes in place after being hidden and shown', async () => {
    const { stage, get } = await mountScene(view(buttons(8), 'scroll-y="200"'));
    for (const hidden of [true, false]) {
      get('scene').hidden = hidden;
      await stage.settled;
      await new Promise(requestAnimationFrame);
    }
    get('scene').append(get('view'));
    await stage.settled;
    await new Promise(requestAnimationFrame);
    expect([get('view').scrollY, centerOf(get('b4')).y]).to.eql([200, 25]);
  });

  it('paints only what is in view or near it', async () => {
    const { stage } = await mountScene(view(buttons(200)));
    stage.repaint();
    stage.tick(0);
    expect(stage.stats.paints).to.be.below(10);
  });
});

describe('a mask area', () => {
  cleanUpAfterEach();

  it('lets nothing be drawn or hit outside it, when a full-size child is turned', async () => {
    const { stage, get } =
      await mountScene(`<hud-mask-area x="100" y="100" width="100" height="100">
      <hud-panel id="p" width="100" height="100" rotation="45" radius="0" background="red"></hud-panel></hud-mask-area>`);
    expect([await pixelAt(stage, 150, 105), stage.hitTest(150, 105)]).to.eql([RED, get('p')]);
    expect([await pixelAt(stage, 150, 95), stage.hitTest(150, 95)]).to.eql([CLEAR, null]);
  });

  it('hits exactly where it draws, when round, nested and turned', async () => {
    const { stage } =
      await mountScene(`<hud-mask-area x="50" y="50" width="200" height="200" radius="50%">
      <hud-mask-area x="60" y="-20" width="220" height="120" rotation="30" radius="20">
        <hud-panel x="-200" y="-200" width="600" height="600" background="red"></hud-panel></hud-mask-area></hud-mask-area>`);
    const { data } = await stage.snapshot();
    const counts = { 0: 0, 255: 0 };
    for (let y = 0; y < 300; y += 3) {
      for (let x = 0; x < 400; x += 3) {
        const alpha = data[(y * 400 + x) * 4 + 3];
        if (!(alpha in counts)) continue;
        counts[alpha]++;
        expect(!!stage.hitTest(x + 0.5, y + 0.5), `${x}, ${y}`).to.equal(alpha === 255);
      }
    }
    expect(counts[255]).to.be.within(500, 3000);
  });
});
