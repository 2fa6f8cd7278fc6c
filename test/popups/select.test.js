import { expect } from 'chai';
import {
  centerOf,
  connectPad,
  countStalePixels,
  disconnectPads,
  keyboard,
  mountScene,
  mountStage,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, holdRealTime, RED, record } from '../support/scenario.js';
import { clickOn, focused, namesOf, press, withRole } from './support.js';

const OPTIONS = `
  <hud-option id="easy" value="e">Easy</hud-option>
  <hud-option id="normal" value="n" text="Normal"></hud-option>
  <hud-option id="nasty" value="x" disabled>Nasty</hud-option>
  <hud-option id="hard" value="h">Hard</hud-option>`;
const NEXT = '<hud-button id="next" x="260" y="20">Next</hud-button>';

async function mountSelect(attributes = '', options = OPTIONS, more = NEXT) {
  const mounted = await mountScene(
    `<hud-select id="s" aria-label="Level" x="20" y="20" width="210" ${attributes}>${options}</hud-select>${more}`,
  );
  const select = mounted.get('s');
  const events = record(select, 'input change', ({ type }) => `${type} ${select.value}`);
  return { ...mounted, select, events };
}

const listOf = (select) => select.shadowRoot.querySelector('[role="listbox"]');
const numbered = (count) => Array.from({ length: count }, (_, index) => `Item ${index}`);

describe('a select', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it('opens on a click, takes the option that is clicked, and keeps focus', async () => {
    const { stage, get, select, events, errors } = await mountSelect();
    expect(select.value).to.equal('e');
    await clickOn(stage, select);
    expect(listOf(select).bounds).to.include({ x: 20, width: 210 });
    await clickOn(stage, get('nasty'));
    expect(select.open).to.equal(true);
    await clickOn(stage, get('hard'));
    expect([select.open, focused(stage)]).to.eql([false, 's']);
    expect(events).to.eql(['input h', 'change h']);
    expect(await countStalePixels(stage)).to.equal(0);
    expect(errors).to.eql([]);
  });

  it('works by touch', async () => {
    const { stage, get, select } = await mountSelect();
    await touch.tap(centerOf(select));
    await stage.settled;
    await touch.tap(centerOf(get('normal')));
    expect([select.value, select.open]).to.eql(['n', false]);
  });

  it('opens on its value, passes disabled options, stops at the ends, and can be cancelled', async () => {
    const { stage, get, select, events } = await mountSelect('value="n" initial-focus');
    const cancels = record(get('scene'), 'hud-action', (event) => event.handledBy?.role);
    await press('Enter');
    expect(focused(stage)).to.equal('Normal');
    await press('ArrowDown ArrowDown ArrowRight');
    expect(focused(stage)).to.equal('Hard');
    await press('Home Escape');
    expect(cancels.at(-2)).to.equal('listbox');
    expect([select.open, focused(stage), events]).to.eql([false, 's', []]);
    await press('Alt+ArrowDown ArrowUp Space');
    expect(events).to.eql(['input e', 'change e']);
  });

  it('takes the focused option on Tab, and moves on', async () => {
    const { stage, select } = await mountSelect('initial-focus');
    await press('Enter End Tab');
    expect([select.value, select.open, focused(stage)]).to.eql(['h', false, 'next']);
    expect(document.activeElement.id).to.equal('next');
  });

  it("belongs to the player who opened it, whatever another's pointer does", async () => {
    const { stage, get, select } = await mountSelect('initial-focus');
    const players = record(select, 'change', ({ player }) => player);
    const pad = connectPad();
    stage.input.assign(pad.device, 1);
    for (const button of [0, 13]) pad.tap(button, stage);
    await clickOn(stage, get('next'));
    expect([focused(stage, 0), focused(stage, 1)]).to.eql(['next', 'Normal']);
    pad.tap(0, stage);
    expect([select.value, focused(stage, 1), players]).to.eql(['n', 's', [1]]);
  });

  it('closes on a press outside, which does nothing else', async () => {
    const { stage, get, select } = await mountSelect();
    const heard = [record(get('next'), 'click'), record(document, 'pointerdown')];
    for (const point of [centerOf(get('next')), { x: 380, y: 280 }, centerOf(select)]) {
      await clickOn(stage, select);
      await mouse.click(point);
      expect([select.open, focused(stage)]).to.eql([false, 's']);
    }
    expect(heard).to.eql([[], []]);
    await clickOn(stage, select);
    await mouse.click({ x: 500, y: 400 });
    expect([select.open, heard[1]]).to.eql([false, ['pointerdown']]);
  });

  it('draws above everything on the last row of a masked scroll view, flipped to stay on the stage', async () => {
    const { stage, get } = await mountStage(`
      <hud-scene>
        <hud-skin data='{"styles": {"option": {"background": "red"}}}'></hud-skin>
        <hud-mask-area y="240" width="300" height="60" radius="12">
          <hud-scroll-view width="300" height="60" scroll-y="999">
            <hud-select id="s" y="500" width="200" value="h">${OPTIONS}</hud-select>
          </hud-scroll-view>
        </hud-mask-area>
        <hud-panel z="9" width="400" height="230" background="blue"></hud-panel>
      </hud-scene>
      <hud-scene><hud-panel width="400" height="230" background="blue"></hud-panel></hud-scene>`);
    await clickOn(stage, get('s'));
    const list = listOf(get('s')).getBoundingClientRect();
    expect(list.top).to.be.at.least(0);
    expect(list.bottom).to.be.at.most(get('s').getBoundingClientRect().top);
    const { y } = centerOf(get('easy'));
    expect(y).to.be.below(230);
    expect(await pixelAt(stage, 180, y)).to.eql(RED);
    await clickOn(stage, get('easy'));
    expect(get('s').value).to.equal('e');
  });

  it('shortens a long list, opens it on its value, and scrolls it by keys and wheel', async () => {
    const { stage, select } = await mountSelect('value="Item 150" initial-focus', '');
    select.items = numbered(200);
    await press('Enter');
    await stage.settled;
    const list = listOf(select);
    const showsFocus = () => {
      const { x, y } = centerOf(stage.focusOf(0));
      return stage.hitTest(x, y) === stage.focusOf(0);
    };
    expect(list.bounds.y).to.be.above(select.bounds.y + select.bounds.height);
    expect(list.bounds.y + list.bounds.height).to.equal(296);
    expect([focused(stage), showsFocus()]).to.eql(['Item 150', true]);
    await press('Home PageDown');
    await stage.settled;
    expect([focused(stage), showsFocus()]).to.eql(['Item 4', true]);
    const before = list.scrollY;
    await mouse.wheel(centerOf(list), { deltaY: 200 });
    await stage.settled;
    expect(list.scrollY).to.equal(before + 200);
  });

  it('finds an option by typing, and keeps the letters from the game', async () => {
    const items = `items='["Paris", "New Delhi", "New York", "Évora", "Perth"]' initial-focus`;
    const { stage, get, select } = await mountSelect(
      items,
      '',
      '<hud-on action="pause" global><hud-do command="emit" value="paused"></hud-do></hud-on>',
    );
    const pauses = record(get('scene'), 'paused');
    await press('Enter');
    const pause = holdRealTime();
    const found = [];
    for (const text of ['p', 'pp', 'ev', 'new y']) {
      await keyboard.type(text);
      found.push(focused(stage));
      pause(1000);
    }
    expect(found).to.eql(['Perth', 'Perth', 'Évora', 'New York']);
    expect(pauses).to.eql([]);
    await press('Escape');
    await keyboard.type('n');
    expect([select.value, select.open]).to.eql(['New Delhi', false]);
  });

  it('keeps focus in its list while the items change', async () => {
    const { stage, select } = await mountSelect('initial-focus', '');
    select.items = numbered(5);
    await press('Enter End');
    const seen = [];
    for (const count of [2, 0, 3]) {
      select.items = numbered(count);
      await stage.settled;
      seen.push(stage.focusOf(0).label ?? stage.focusOf(0).role);
    }
    await press('ArrowDown ArrowDown Enter');
    expect(seen).to.eql(['Item 1', 'listbox', 'listbox']);
    expect([select.value, focused(stage)]).to.eql(['Item 1', 's']);
  });

  for (const [name, end] of Object.entries({
    hidden: (select) => (select.hidden = true),
    disabled: (select) => (select.disabled = true),
    removed: (select) => select.remove(),
  })) {
    it(`closes when it is ${name}, and focus goes to its neighbour`, async () => {
      const { stage, select } = await mountSelect('initial-focus');
      await press('Enter');
      end(select);
      await stage.settled;
      expect([select.open, focused(stage), document.activeElement.id]).to.eql([
        false,
        'next',
        'next',
      ]);
    });
  }

  it('has focus again after a dialog that interrupted it', async () => {
    const { stage, get } = await mountStage(`
      <hud-scene>${NEXT}<hud-select id="s" initial-focus>${OPTIONS}</hud-select></hud-scene>
      <hud-scene id="dialog" modal hidden><hud-button id="ok">OK</hud-button></hud-scene>`);
    await press('Enter');
    void get('dialog').show();
    await stage.settled;
    expect([get('s').open, focused(stage)]).to.eql([false, 'ok']);
    get('dialog').close();
    await stage.settled;
    expect(focused(stage)).to.equal('s');
  });

  it('is a combobox with a list of options to a screen reader, which can click them', async () => {
    const { stage, get, select } = await mountSelect('value="n"');
    const [closed] = await withRole(stage, 'combobox');
    expect(closed).to.include({ name: 'Level', value: 'Normal', expanded: false });
    expect(await namesOf(stage, 'option')).to.eql([]);
    HTMLElement.prototype.click.call(select);
    expect(await namesOf(stage, 'listbox')).to.eql(['Level']);
    const options = await withRole(stage, 'option');
    expect(options.map(({ name }) => name)).to.eql(['Easy', 'Normal', 'Nasty', 'Hard']);
    expect(options[1]).to.include({ selected: true, focused: true });
    HTMLElement.prototype.click.call(get('hard'));
    expect((await withRole(stage, 'combobox'))[0]).to.include({ value: 'Hard', focused: true });
  });

  it("follows a store and its options' texts, and writes back in the store's own type", async () => {
    const { stage, get, select } = await mountSelect(
      'bind-value="Video:rate" initial-focus',
      '<hud-option>30</hud-option><hud-option value="60" markup="<Video:word>"></hud-option>',
      `<hud-store name="Video" data='{"rate": 60, "word": "Smooth"}'></hud-store>`,
    );
    const store = get('scene').stores.get('Video');
    store.set('word', '<Styles:title>');
    expect((await withRole(stage, 'combobox'))[0].value).to.equal('<Styles:title>');
    await press('Enter ArrowUp Enter');
    expect([store.get('rate'), select.value]).to.eql([30, 30]);
  });

  it('is as wide as its longest text, whichever is chosen', async () => {
    const { get } = await mountScene(
      `<hud-select id="s" items='["I", "A long name"]'></hud-select>`,
    );
    const { width } = get('s').bounds;
    get('s').value = 'A long name';
    expect(width).to.be.above(120);
    expect(get('s').bounds.width).to.equal(width);
  });

  it('submits, validates and resets in a form', async () => {
    const { get } = await mountScene(`
      <form id="f">
        <hud-select name="first">${OPTIONS}</hud-select>
        <hud-select id="s" name="level" y="50" required placeholder="Choose" initial-focus
          items='[{"value": 1, "text": "One"}]'></hud-select>
      </form>`);
    const entries = () => Object.fromEntries(new FormData(get('f')));
    expect([entries(), get('s').validity.valueMissing]).to.eql([{ first: 'e' }, true]);
    await press('Enter Enter');
    expect([entries(), get('f').checkValidity()]).to.eql([{ first: 'e', level: '1' }, true]);
    get('f').reset();
    expect([entries(), get('s').value]).to.eql([{ first: 'e' }, '']);
  });

  it('reports bad items and a stray option once each', async () => {
    const { errors, select } = await mountSelect(
      `items="[[]]"`,
      OPTIONS,
      '<hud-option></hud-option>',
    );
    expect(errors.map(({ code }) => code).sort()).to.eql(['invalid-value', 'misplaced']);
    expect(select.value).to.equal('e');
  });
});

describe('a stepper', () => {
  cleanUpAfterEach();

  it('steps past disabled options, keeps focus at its ends, and goes round on accept', async () => {
    const { stage, select, events } = await mountSelect('variant="stepper" initial-focus');
    await press('ArrowLeft ArrowRight ArrowRight ArrowRight');
    expect([focused(stage), events]).to.eql(['s', ['input n', 'change n', 'input h', 'change h']]);
    const [spoken] = await withRole(stage, 'spinbutton');
    expect([spoken.name, spoken.value, select.ariaValueText]).to.eql(['Level', 4, 'Hard']);
    await press('Enter');
    expect([select.value, select.open]).to.eql(['e', false]);
  });

  it('steps by the end that is clicked, round with `wrap`, and the other way right to left', async () => {
    const { select } = await mountSelect('variant="stepper" wrap');
    await mouse.click({ x: 35, y: 40 });
    expect(select.value).to.equal('h');
    select.dir = 'rtl';
    await mouse.click({ x: 215, y: 40 });
    expect(select.value).to.equal('n');
    await press('ArrowLeft');
    expect(select.value).to.equal('h');
  });
});
