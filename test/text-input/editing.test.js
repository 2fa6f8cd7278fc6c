import { expect } from 'chai';
import {
  accessibilityTree,
  centerOf,
  countStalePixels,
  driverCan,
  keyboard,
  mountScene,
  touch,
} from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import { addToPage, cleanUpAfterEach, GREEN, listen, RED, record } from '../support/scenario.js';
import { mountField, sidesOf } from './support.js';

const SYSTEM = { font: '20px sans-serif' };
const YELLOW = [255, 255, 0];

async function mountBound(attributes, value) {
  const mounted = await mountField(`initial-focus ${attributes}`, SYSTEM);
  const store = new DataStore({ value });
  mounted.stage.stores.set('Game', store);
  mounted.field.bindValue = 'Game:value';
  await mounted.stage.settled;
  return { ...mounted, store };
}

/** Types a key at a time, with a frame after each, in which a store has its say. */
async function typeSlowly(stage, text) {
  for (const character of text) {
    await keyboard.type(character);
    stage.tick(16);
  }
}

describe('editing in a text input', () => {
  cleanUpAfterEach();

  it('fires input for each edit, change on Enter and on leaving, and neither for an assignment', async () => {
    const { stage, field } = await mountField('initial-focus');
    const heard = record(
      stage,
      'input change',
      ({ type, player }) => `${type} ${field.value} ${player}`,
    );
    await keyboard.type('ab');
    await keyboard.press('Enter');
    await keyboard.press('Enter');
    field.value = 'c';
    await keyboard.type('d');
    field.blur();
    expect(heard).to.eql(['input a 0', 'input ab 0', 'change ab 0', 'input cd 0', 'change cd 0']);
  });

  it('draws a Japanese pre-edit, and commits the text once', async () => {
    const { stage, field, store } = await mountBound('', 'a');
    const changes = record(field, 'change');
    await keyboard.compose('に');
    const short = await sidesOf(stage, GREEN);
    await keyboard.compose('にほん');
    const long = await sidesOf(stage, GREEN);
    expect(short[0]).to.be.above(15).and.equal(long[0]);
    expect(long[2] - long[0]).to.be.closeTo(3 * (short[2] - short[0]), 4);
    await keyboard.insert('日本');
    expect(await sidesOf(stage, GREEN)).to.equal(undefined);
    expect([field.value, store.get('value'), changes]).to.eql(['a日本', 'a日本', []]);
    expect(await countStalePixels(stage)).to.equal(0);
  });

  it('leaves Enter, Escape and the arrows to an IME while it composes', async () => {
    const { stage, field } = await mountField('initial-focus', {
      ...SYSTEM,
      more: '<hud-button y="99"></hud-button>',
    });
    const heard = record(stage, 'change hud-action');
    await keyboard.compose('に');
    const native = field.shadowRoot.activeElement;
    for (const key of ['Enter', 'Escape', 'ArrowDown']) {
      const init = { key, code: key, bubbles: true, composed: true };
      native.dispatchEvent(new KeyboardEvent('keydown', { ...init, isComposing: true }));
      native.dispatchEvent(new KeyboardEvent('keydown', { ...init, keyCode: 229 }));
    }
    expect([heard, stage.focusOf(0)?.id]).to.eql([[], 'field']);
  });

  it('is right at once when text comes with no keys, or replaces half a word', async () => {
    const { stage, field } = await mountField('initial-focus');
    const values = record(field, 'input', () => field.value);
    await keyboard.insert('abcd');
    await keyboard.compose('efg', [2, 4]);
    expect(await sidesOf(stage, GREEN)).to.eql([50, 28, 109, 30]);
    await keyboard.insert('efgh');
    expect(values).to.eql(['abcd', 'abefg', 'abefgh']);
  });

  it('types into the tapped one of two fields only', async () => {
    const { field, get } = await mountField('', {
      more: '<hud-text-input id="other" y="150"></hud-text-input>',
    });
    for (const [target, text] of [
      [field, 'a'],
      [get('other'), 'b'],
      [field, 'c'],
    ]) {
      await touch.tap(centerOf(target));
      await keyboard.type(text);
    }
    expect([field.value, get('other').value]).to.eql(['ac', 'b']);
  });

  it('cuts, pastes and undoes, while bound', async () => {
    const { stage, store } = await mountBound('', '');
    await typeSlowly(stage, 'ab');
    const values = [];
    for (const chord of ['Control+a', 'Control+x', 'Control+v', 'Control+v', 'Control+z']) {
      if (chord === 'Control+z' && !(await driverCan('the undo key'))) document.execCommand('undo');
      else await keyboard.press(chord);
      stage.tick(16);
      values.push(store.get('value'));
    }
    expect(values).to.eql(['ab', '', 'ab', 'abab', 'ab']);
  });

  it('keeps the caret in place when its store changes what was typed', async () => {
    const { stage, store, field } = await mountBound('', 'AD');
    store.subscribe('value', () => store.set('value', store.get('value').toUpperCase()));
    field.setSelectionRange(1, 1);
    await typeSlowly(stage, 'bc');
    expect(field.value).to.equal('ABCD');
  });

  it("writes back to its row's item in a list", async () => {
    const { stage, get } = await mountScene(`<hud-list id="l" selection="none" row-height="50">
      <template><hud-text-input bind-value="Item:name"></hud-text-input></template></hud-list>`);
    const items = [{ name: 'a' }, { name: 'b' }];
    get('l').items = items;
    await stage.settled;
    await touch.tap({ x: 200, y: 70 });
    await typeSlowly(stage, 'cd');
    expect(items).to.eql([{ name: 'a' }, { name: 'bcd' }]);
  });

  it('writes to its store only on change, if told to', async () => {
    const { stage, store } = await mountBound('write-on="change"', 'a');
    await typeSlowly(stage, 'bc');
    expect(store.get('value')).to.equal('a');
    await keyboard.press('Enter');
    expect(store.get('value')).to.equal('abc');
  });

  it('stops at maxlength, and takes nothing while readonly', async () => {
    const { stage, field } = await mountField('initial-focus maxlength="3"');
    await keyboard.type('abcde');
    field.readonly = true;
    stage.tick(0);
    await keyboard.press('Backspace');
    expect(field.value).to.equal('abc');
  });

  it('filters what is typed, inserted or composed, and can still undo', async () => {
    const { field } = await mountField('initial-focus filter="a-z"', SYSTEM);
    const values = record(field, 'input', () => field.value);
    await keyboard.type('a1');
    await keyboard.press('Home');
    await keyboard.insert('b-😀c');
    await keyboard.press('Control+z');
    await keyboard.compose('dに');
    await keyboard.insert('d日');
    await keyboard.type('e');
    expect(values).to.eql(['a', 'bca', 'a', 'da', 'dea']);
  });

  it('takes only a number, and gives its store one', async () => {
    const { stage, store, field } = await mountBound('type="number"', 7);
    field.select();
    await typeSlowly(stage, '-');
    expect(store.get('value')).to.equal(7);
    await typeSlowly(stage, '1x,0-5.');
    expect([field.value, store.get('value')]).to.eql(['-1.05', -1.05]);
    field.select();
    await keyboard.press('Backspace');
    field.blur();
    await stage.settled;
    expect(field.value).to.equal('-1.05');
  });

  it('hides a password from the canvas and from screen readers', async () => {
    const { stage, field } = await mountField('type="password" value="i😀i"');
    expect(await sidesOf(stage, [255, 255, 255])).to.eql([10, 10, 70, 30]);
    expect(JSON.stringify(await accessibilityTree())).to.not.include('😀');
    field.focus();
    field.setSelectionRange(3, 3);
    expect((await sidesOf(stage, RED))[0]).to.equal(49);
  });

  it('keeps its text and its focus when it becomes multiline', async () => {
    const { field } = await mountField('initial-focus value="a"');
    field.multiline = true;
    await keyboard.press('Enter');
    await keyboard.type('b');
    expect([field.value, field.bounds.height]).to.eql(['a\nb', 80]);
  });
});

describe('validating a text input', () => {
  cleanUpAfterEach();

  it('shows and says its error-message while the text breaks its pattern', async () => {
    const { stage, field } = await mountField(
      'initial-focus pattern="[a-c-]+" error-message="Only ABC"',
    );
    const spoken = async () => (await accessibilityTree()).find(({ role }) => role === 'textbox');
    await keyboard.type('ad');
    const [, top, , bottom] = await sidesOf(stage, YELLOW);
    expect(top).to.be.above(30);
    expect(bottom).to.be.below(field.bounds.height);
    expect(await spoken()).to.include({
      name: 'Name',
      value: 'ad',
      invalid: true,
      description: 'Only ABC',
    });
    expect([field.validity.patternMismatch, field.validationMessage]).to.eql([true, 'Only ABC']);
    await keyboard.press('Backspace');
    expect([await sidesOf(stage, YELLOW), field.bounds.height]).to.eql([undefined, 40]);
    expect(await spoken()).to.include({ invalid: false });
  });

  it('hangs its message under it when it has a height', async () => {
    const { stage } = await mountField('height="40" value="a" pattern="b" error-message="Wrong"');
    expect((await sidesOf(stage, YELLOW))[1]).to.be.above(44);
  });

  it('judges a text as a native input does', async () => {
    const cases = {
      required: ['', 'a'],
      'pattern="a|b"': ['', 'a', 'ab'],
      'type="email"': ['a', 'a@b.c'],
      'type="url"': ['a', 'https://a'],
      'type="number" min="1" max="2" step="0.1"': ['0', '1.3', '1.25', '3'],
    };
    const flagsOf = ({ validity, validationMessage }) => {
      const flags = [validationMessage];
      for (const flag in validity) if (validity[flag]) flags.push(flag);
      return flags;
    };
    for (const [attributes, values] of Object.entries(cases)) {
      const { field } = await mountField(attributes, SYSTEM);
      const native = addToPage(`<input ${attributes}>`);
      for (const value of values) {
        field.value = native.value = value;
        expect(flagsOf(field), `${attributes} ${value}`).to.eql(flagsOf(native));
      }
    }
  });

  it('reports a wrong pattern or filter once each, and then takes anything', async () => {
    const { field, errors } = await mountField('initial-focus pattern="a)(b" filter="z-a"');
    await keyboard.type('c');
    expect(errors.map(({ code }) => code)).to.eql(['invalid-value', 'invalid-value']);
    expect([field.value, field.checkValidity()]).to.eql(['c', true]);
  });

  it("submits on Enter through the form's button, once it is valid, and resets", async () => {
    const { stage, get } = await mountScene(`<form id="f">
      <hud-text-input id="t" name="say" required></hud-text-input>
      <hud-button id="b" y="90" type="submit" name="to" value="all" initial-focus></hud-button></form>`);
    const sent = [];
    listen(get('f'), 'submit', (event) => {
      event.preventDefault();
      sent.push(Object.fromEntries(new FormData(get('f'), event.submitter)));
      get('f').reset();
    });
    await keyboard.press('Enter');
    expect([sent, stage.focusOf(0)?.id]).to.eql([[], 't']);
    for (const text of ['hi', 'gg']) await keyboard.type(`${text}\n`);
    expect(sent).to.eql([
      { say: 'hi', to: 'all' },
      { say: 'gg', to: 'all' },
    ]);
    expect(get('t').value).to.equal('');
  });

  it('is one named textbox, by aria-label, aria-labelledby or a label', async () => {
    await mountScene(`<hud-text-input aria-label="One" disabled></hud-text-input>
      <hud-label id="l" text="Two"></hud-label><hud-text-input aria-labelledby="l" multiline></hud-text-input>
      <label for="t">Three</label><hud-text-input id="t" required></hud-text-input>`);
    const boxes = (await accessibilityTree()).filter(({ role }) => role === 'textbox');
    expect(
      boxes.map(({ name, disabled, multiline, required }) => [
        name,
        !!disabled,
        multiline,
        required,
      ]),
    ).to.eql([
      ['One', true, false, false],
      ['Two', false, true, false],
      ['Three', false, false, true],
    ]);
  });
});
