import { expect } from 'chai';
import { needs } from '../../src/addons/testing/index.js';
import { attach, mount } from '../../src/addons/testing/public/index.js';
import { addToPage, CLEAR, cleanUpAfterEach, RED, record } from '../support/scenario.js';

const failureOf = (promise) =>
  promise.then(
    () => 'nothing failed',
    (error) => error.message,
  );
const get = (id) => document.getElementById(id);

describe("hudlit/testing's tester", () => {
  let ui;

  async function show(content) {
    const scene = `<hud-scene>${content}</hud-scene>`;
    ui = await mount(`<hud-stage id="stage" resolution="400x300">${scene}</hud-stage>`);
  }

  afterEach(() => ui?.close());
  cleanUpAfterEach();

  it('moves time on by just what it is told', async () => {
    await show('<hud-panel id="p"></hud-panel>');
    get('p').tween({ x: 100 }, { duration: 100, easing: 'linear' });
    await ui.step(41);
    expect(get('p').bounds.x).to.be.closeTo(41, 1e-6);
    expect(await failureOf(ui.step(-1))).to.include('not -1');
  });

  it('reads pixels in units, and at the middle of a widget that has been moved', async () => {
    const place = 'x="100" y="100" width="10" height="10" translate-x="50"';
    await show(`<hud-panel id="p" ${place} radius="0" background="red"></hud-panel>`);
    const targets = ['#p', get('p'), { x: 159.5, y: 109.5 }, { x: 160, y: 105 }];
    const colors = await Promise.all(targets.map((target) => ui.pixel(target)));
    expect(colors).to.eql([RED, RED, RED, CLEAR]);
    expect(await failureOf(ui.pixel({ x: 400, y: 0 }))).to.include('off the stage');
  });

  it('says why it cannot reach a target', async () => {
    await show(`<hud-button id="a" hidden>A</hud-button>
      <hud-scroll-view width="99" height="99"><hud-button id="b" y="150">B</hud-button></hud-scroll-view>`);
    expect(await failureOf(ui.click('#nil'))).to.include('Nothing in the stage matches "#nil"');
    expect(await failureOf(ui.click('#a'))).to.include('<hud-button id="a"> is hidden');
    expect(await failureOf(ui.click('#b'))).to.include('scrolled away');
    expect(await failureOf(ui.click({ x: 9000, y: 0 }))).to.include('outside the 1280×720');
    expect(await failureOf(ui.click(null))).to.include('A target is');
    await ui.close();
    expect(await failureOf(ui.text())).to.include('has been closed');
    expect(await failureOf(mount('<p></p>'))).to.include('no <hud-stage>');
    expect(await failureOf(attach('body'))).to.include('"body" finds no <hud-stage>');
  });

  it('drags and drops, and presses chords, with trusted events', async () => {
    await needs("the runner's stock input");
    await show(`<hud-button id="a" drag-type="item">A</hud-button>
      <hud-button id="b" x="200" drop-accepts="item">B</hud-button>`);
    const drops = record(get('b'), 'hud-drop');
    const keys = record(window, 'keydown', ({ isTrusted }) => isTrusted);
    await ui.drag('#a', get('b'));
    await ui.click('#b');
    await ui.press('Shift+Tab');
    expect([drops, keys, get('stage').focusOf().id]).to.eql([['hud-drop'], [true, true], 'a']);
  });

  it('plugs in pads that repeat as time passes, and unplugs them as it closes', async () => {
    const button = (id) => `<hud-button id="${id}">${id}</hud-button>`;
    await show(`<hud-stack>${[...'abcd'].map(button).join('')}</hud-stack>`);
    const stage = get('stage');
    get('a').focus();
    const [first, second] = [await ui.connectGamepad(), await ui.connectGamepad()];
    await first.tilt(0, 1);
    expect(stage.focusOf().id).to.equal('b');
    await ui.step(420);
    expect(stage.focusOf().id).to.equal('c');
    await first.disconnect();
    const clicks = record(get('c'), 'click');
    await second.press(0);
    expect([second.device, clicks]).to.eql(['gamepad-1', ['click']]);
    expect(await failureOf(second.press(17))).to.include('0 to 16, not 17');
    expect(await failureOf(second.tilt(2, 0))).to.include('from -1 to 1, not 2');
    expect(await failureOf(first.press(0))).to.include('disconnected');
    await ui.close();
    expect([Object.hasOwn(navigator, 'getGamepads'), stage.isConnected]).to.eql([false, false]);
  });

  it("stops the clock of a page's own stage, and gives it back", async () => {
    const stage = addToPage('<hud-stage id="own"></hud-stage>');
    ui = await attach('#own');
    expect(stage.clock).to.equal('manual');
    await ui.close();
    expect([stage.clock, stage.isConnected]).to.eql(['auto', true]);
  });
});
