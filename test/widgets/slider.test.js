import { expect } from 'chai';
import {
  connectPad,
  disconnectPads,
  keyboard,
  mountScene,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { BLUE, cleanUpAfterEach, RED, record } from '../support/scenario.js';

async function mountSlider(attributes = '', more = '') {
  const mounted = await mountScene(
    `<hud-slider id="s" x="100" y="100" width="200" height="26" ${attributes}></hud-slider>${more}`,
  );
  const slider = mounted.get('s');
  return {
    ...mounted,
    slider,
    events: record(slider, 'input change', ({ type }) => `${type} ${slider.value}`),
  };
}

const at = (fraction) => ({ x: 100 + 200 * fraction, y: 113 });

describe('a slider', () => {
  cleanUpAfterEach();

  it('jumps to a press, follows a drag past its ends, and changes once on release', async () => {
    const { events } = await mountSlider();
    await mouse.move(at(0.5));
    await mouse.down();
    await mouse.move(at(0.75));
    await mouse.move({ x: 390, y: 250 });
    await mouse.up();
    expect(events).to.eql(['input 50', 'input 75', 'input 100', 'change 100']);
  });

  it('does not jump when its handle is taken off centre', async () => {
    const { slider, events } = await mountSlider('value="50"');
    await touch.start(at(0.54));
    expect(events).to.eql([]);
    await touch.move(at(0));
    await touch.end();
    expect(slider.value).to.equal(0);
  });

  it('is pressed only on its touch area while it has one, which may reach beyond its box', async () => {
    const { stage, slider, events } = await mountSlider();
    slider.innerHTML = '<hud-touch-area x="50%" y="-30" width="50%" height="86"></hud-touch-area>';
    await stage.settled;
    await mouse.click(at(0.25));
    await mouse.drag({ ...at(0.75), y: 80 }, at(0.1));
    expect([events[0], events.at(-1)]).to.eql(['input 75', 'change 10']);
  });

  it('steps exactly in decimal', async () => {
    const { slider } = await mountSlider('max="1" step="0.1" value="0.1" initial-focus');
    await keyboard.press('ArrowRight');
    await keyboard.press('ArrowRight');
    expect(slider.value).to.equal(0.3);
  });

  it('keeps focus for a direction along it, even at its end, and gives it up for one across', async () => {
    const { stage, get, slider, events } = await mountSlider(
      'value="99" initial-focus',
      '<hud-button x="310" y="100"></hud-button><hud-button id="below" x="100" y="200"></hud-button>',
    );
    await keyboard.press('ArrowRight');
    await keyboard.press('ArrowRight');
    expect([events, stage.focusOf(0)]).to.eql([['input 100', 'change 100'], slider]);
    await keyboard.press('ArrowDown');
    expect(stage.focusOf(0)).to.equal(get('below'));
  });

  it('knows Home, End and the page keys', async () => {
    const { events } = await mountSlider('min="-50" max="50" initial-focus');
    for (const key of ['End', 'PageDown', 'Home', 'PageUp']) await keyboard.press(key);
    expect(events.filter((event) => event.startsWith('change'))).to.eql([
      'change 50',
      'change 40',
      'change -50',
      'change -40',
    ]);
  });

  it('mirrors for right-to-left', async () => {
    const { slider } = await mountSlider('dir="rtl"');
    await mouse.click(at(0.25));
    await keyboard.press('ArrowLeft');
    expect(slider.value).to.equal(76);
  });

  it('grows upward when told to', async () => {
    const { get } = await mountScene('<hud-slider id="s" direction="up"></hud-slider>');
    await mouse.click({ x: 13, y: 50 });
    await keyboard.press('ArrowUp');
    expect(get('s').value).to.equal(76);
    expect(get('s').getAttribute('aria-orientation')).to.equal('vertical');
  });

  it('reads within its range whatever the order of its properties, and fires nothing for code', async () => {
    const { slider, events } = await mountSlider();
    slider.value = 500;
    expect(slider.value).to.equal(100);
    slider.max = 1000;
    expect([slider.value, events]).to.eql([500, []]);
  });

  it('shows its fill up to its value', async () => {
    const pieces = { track: { background: 'blue' }, fill: { background: 'red' } };
    const { stage, slider } = await mountSlider(
      'value="25"',
      `<hud-skin data='${JSON.stringify({ styles: { slider: { pieces } } })}'></hud-skin>`,
    );
    expect([await pixelAt(stage, 120, 113), await pixelAt(stage, 220, 113)]).to.eql([RED, BLUE]);
    slider.value = 90;
    expect(await pixelAt(stage, 220, 113)).to.eql(RED);
  });

  it('takes back a press that is cancelled', async () => {
    const { events } = await mountSlider('value="10"');
    await touch.start(at(0.8));
    await touch.cancel();
    expect(events).to.eql(['input 80', 'input 10']);
  });

  it('writes to its store and follows it', async () => {
    const { stage, slider } = await mountSlider(
      'bind-value="Settings:volume"',
      `<hud-store name="Settings" data='{"volume": 20}'></hud-store>`,
    );
    const store = slider.stores.get('settings');
    await mouse.click(at(0.6));
    expect(store.get('volume')).to.equal(60);
    store.set('volume', 5);
    await stage.settled;
    expect([slider.value, slider.getAttribute('aria-valuenow')]).to.eql([5, '5']);
  });
});

describe('a slider with children as its pieces', () => {
  cleanUpAfterEach();

  it('is dragged by its own handle, without a jump', async () => {
    const { stage, get } = await mountScene(`
      <hud-slider id="s" x="100" y="100" width="200" height="26" value="50">
        <hud-panel id="knob" slot="handle" width="60" height="26" background="red"></hud-panel>
        <hud-panel slot="fill" background="blue"></hud-panel>
      </hud-slider>`);
    await mouse.move(at(0.62));
    await mouse.down();
    expect(get('s').value).to.equal(50);
    await mouse.move(at(1));
    await mouse.up();
    expect([get('s').value, get('knob').bounds.x]).to.eql([100, 240]);
    expect([await pixelAt(stage, 230, 113), await pixelAt(stage, 250, 113)]).to.eql([BLUE, RED]);
  });
});

describe('a radial slider', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  const dial = (attributes) =>
    `<hud-slider id="s" x="100" y="50" width="200" height="200" ${attributes}></hud-slider>`;
  const round = (turn) => ({
    x: 200 + 75 * Math.sin(turn * 2 * Math.PI),
    y: 150 - 75 * Math.cos(turn * 2 * Math.PI),
  });

  it('goes to the angle of a press, either way round', async () => {
    const { get } = await mountScene(dial('direction="clockwise"'));
    await mouse.click(round(0.75));
    expect(get('s').value).to.equal(75);
    get('s').direction = 'counterclockwise';
    await mouse.click(round(0.6));
    expect(get('s').value).to.equal(40);
  });

  it('stops at each end instead of leaping to the other', async () => {
    const { get } = await mountScene(dial('direction="clockwise" value="30"'));
    const values = [];
    await mouse.move(round(0.75));
    await mouse.down();
    for (const turn of [0.9, 1.1, 1.2, 0.9, 0.5, 0.1, -0.1]) {
      await mouse.move(round(turn));
      values.push(get('s').value);
    }
    await mouse.up();
    expect(values).to.eql([90, 100, 100, 90, 50, 10, 0]);
  });

  it('stays full when its handle is taken just past the top', async () => {
    const { get } = await mountScene(dial('direction="clockwise" value="100"'));
    await mouse.click(round(0.02));
    expect(get('s').value).to.equal(100);
  });

  it('keeps a drag in any direction from a scroll view', async () => {
    const { get } = await mountScene(
      `<hud-scroll-view id="view" width="400" height="300">${dial('direction="clockwise"')}<hud-label y="900">End</hud-label></hud-scroll-view>`,
    );
    await touch.start(round(0.35));
    await touch.move(round(0.15));
    await touch.end();
    expect([get('s').value, get('view').scrollY]).to.eql([15, 0]);
  });

  it('turns clockwise for `right`, from keys and a gamepad', async () => {
    const { stage, get } = await mountScene(
      dial('direction="clockwise" dir="rtl" value="5" initial-focus'),
    );
    await keyboard.press('ArrowRight');
    connectPad().tap(15, stage);
    expect(get('s').value).to.equal(7);
    get('s').direction = 'counterclockwise';
    await keyboard.press('ArrowRight');
    expect(get('s').value).to.equal(6);
  });
});
