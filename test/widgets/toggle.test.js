import { expect } from 'chai';
import {
  centerOf,
  connectPad,
  countDifferences,
  disconnectPads,
  keyboard,
  mountScene,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import { BLUE, cleanUpAfterEach, GREEN, listen, RED, record } from '../support/scenario.js';
import { described } from './toggle-support.js';

const skin = (styles) => `<hud-skin data='${JSON.stringify({ styles })}'></hud-skin>`;

describe('a toggle', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it('says its new state as soon as it is clicked, before any frame', async () => {
    const { get } = await mountScene(`<hud-toggle-group><hud-stack>
      <hud-toggle id="red" checked>Red</hud-toggle><hud-toggle id="blue">Blue</hud-toggle>
    </hud-stack></hud-toggle-group>`);
    await mouse.click(centerOf(get('blue')));
    expect([get('red').ariaChecked, get('blue').ariaChecked]).to.eql(['false', 'true']);
    get('red').focus();
    await keyboard.press('Space');
    expect([get('red').ariaChecked, get('blue').ariaChecked]).to.eql(['true', 'false']);
  });

  it('flips once for a mouse, a finger, Space, a pad and click()', async () => {
    const { stage, get } = await mountScene('<hud-toggle id="t">Music</hud-toggle>');
    const heard = record(stage, 'input change', ({ type, target }) => `${type} ${target.checked}`);
    await mouse.click(centerOf(get('t')));
    await touch.tap(centerOf(get('t')));
    await keyboard.press('Space');
    const pad = connectPad();
    stage.tick(16);
    pad.tap(0, stage);
    get('t').click();
    const states = [true, false, true, false, true];
    expect(heard).to.eql(states.flatMap((state) => [`input ${state}`, `change ${state}`]));
  });

  it('fires nothing for an assignment, and ignores clicks while disabled', async () => {
    const { stage, get } = await mountScene('<hud-toggle id="t" disabled>Music</hud-toggle>');
    const heard = record(stage, 'click input change');
    get('t').checked = true;
    await mouse.click(centerOf(get('t')));
    get('t').click();
    expect([heard, get('t').checked]).to.eql([[], true]);
  });

  it("shows a click's listeners the new state, and goes back if they cancel, as a checkbox does", async () => {
    const { get } = await mountScene(
      '<hud-toggle id="t"></hud-toggle><input id="n" type="checkbox">',
    );
    const trace = (box) => {
      const heard = record(box, 'click input change', ({ type }) => `${type} ${box.checked}`);
      box.click();
      listen(box, 'click', (click) => click.preventDefault());
      box.click();
      return [...heard, box.checked];
    };
    expect(trace(get('t'))).to.eql(trace(get('n')));
  });

  it('does not flip for a button inside it', async () => {
    const { get } = await mountScene(
      '<hud-toggle id="t" width="300">Music<hud-button id="b" x="200">?</hud-button></hud-toggle>',
    );
    await mouse.click(centerOf(get('b')));
    expect(get('t').checked).to.equal(false);
  });

  it('follows its store and writes back, also through a negation', async () => {
    const { stage, get } = await mountScene('<hud-toggle id="t"></hud-toggle>');
    const store = new DataStore({ muted: false });
    stage.stores.set('Settings', store);
    get('t').bindChecked = '!Settings:muted';
    get('t').click();
    expect([store.get('muted'), get('t').checked]).to.eql([true, false]);
    store.set('muted', false);
    await stage.settled;
    expect(get('t').ariaChecked).to.equal('true');
  });

  it('is a checkbox or a switch to a screen reader, named by its caption alone', async () => {
    await mountScene(`<hud-toggle checked>Music<hud-label slot="check" text="x"></hud-label></hud-toggle>
      <hud-toggle y="40" variant="switch" text="Rumble"></hud-toggle>`);
    expect(await described('checkbox', 'switch')).to.eql([
      ['checkbox', 'Music', true],
      ['switch', 'Rumble', false],
    ]);
  });

  it('takes its on-look and its check mark while it is checked', async () => {
    const toggle = {
      background: 'blue',
      states: { checked: { background: 'red' } },
      pieces: { check: { background: 'lime' } },
    };
    const { stage, get } = await mountScene(
      `${skin({ toggle })}<hud-toggle id="t" width="100"></hud-toggle>`,
    );
    expect(await pixelAt(stage, 70, 16)).to.eql(BLUE);
    expect(await pixelAt(stage, 16, 16)).to.not.eql(GREEN);
    get('t').checked = true;
    expect([await pixelAt(stage, 70, 16), await pixelAt(stage, 16, 16)]).to.eql([RED, GREEN]);
  });

  for (const [dir, x] of [
    ['ltr', 16],
    ['rtl', 184],
  ]) {
    it(`shows a slotted check on its box only while it is checked, under ${dir}`, async () => {
      const { stage, get } = await mountScene(`<hud-toggle id="t" dir="${dir}" width="200">Music
        <hud-panel slot="check" width="10" height="10" radius="0" background="red"></hud-panel></hud-toggle>`);
      const { height } = get('t').bounds;
      expect(await pixelAt(stage, x, 16)).to.not.eql(RED);
      await mouse.click({ x, y: 16 });
      await mouse.move({ x: 300, y: 200 });
      expect([await pixelAt(stage, x - 4, 12), await pixelAt(stage, x + 4, 20)]).to.eql([RED, RED]);
      expect(get('t').bounds.height).to.equal(height);
    });
  }

  for (const name of ['default', 'light', 'pixel', 'high-contrast']) {
    it(`shows whether it is on, in each variant of the ${name} skin, even when disabled`, async () => {
      const { stage, get, errors } = await mountScene(
        `<hud-skin data='{"extends": "${name}"}'></hud-skin><hud-toggle id="t">On</hud-toggle>`,
      );
      const picture = async (settings) => {
        Object.assign(get('t'), settings);
        await stage.settled;
        return stage.snapshot();
      };
      for (const variant of ['check', 'switch', 'button']) {
        for (const disabled of [false, true]) {
          const off = await picture({ variant, disabled, checked: false });
          const on = await picture({ checked: true });
          expect(countDifferences(off, on), `${variant} ${disabled}`).to.be.above(30);
        }
      }
      expect(errors).to.eql([]);
    });
  }

  it('submits its value only while it is on, must be on if required, and resets', async () => {
    const { get } = await mountScene(`<form id="f"><hud-toggle id="a" name="a" checked></hud-toggle>
      <hud-toggle id="b" name="b" value="yes" required></hud-toggle></form>`);
    const state = () => [Object.fromEntries(new FormData(get('f'))), get('f').checkValidity()];
    expect(state()).to.eql([{ a: 'on' }, false]);
    get('a').click();
    get('b').click();
    expect(state()).to.eql([{ b: 'yes' }, true]);
    get('f').reset();
    expect(state()).to.eql([{ a: 'on' }, false]);
  });
});
