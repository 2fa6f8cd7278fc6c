import { expect } from 'chai';
import { centerOf, keyboard, mountScene, mouse, pixelAt } from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import { addToPage, BLUE, cleanUpAfterEach, listen, RED, record } from '../support/scenario.js';

const entries = (form, submitter) =>
  [...new FormData(form, submitter)].map((entry) => entry.join('='));

/** Mounts a form whose submissions are collected instead of sent. */
async function mountForm(content) {
  const mounted = await mountScene(
    `<form id="form"><hud-stack id="all">${content}</hud-stack></form>`,
  );
  const form = mounted.get('form');
  const sent = [];
  listen(form, 'submit', (event) => {
    event.preventDefault();
    sent.push(entries(form, event.submitter));
  });
  return { ...mounted, form, sent };
}

const SLIDER = '<hud-slider id="s" name="volume" value="30"></hud-slider>';
const LIST = `<hud-list id="l" name="maps" items='["a", "b", "c"]' selection="multiple" required></hud-list>`;

describe('a control in a form', () => {
  cleanUpAfterEach();

  it('submits by name, and is current without waiting for a frame', async () => {
    const { form, get, errors } = await mountForm(`${SLIDER}${LIST}<hud-slider></hud-slider>`);
    expect(entries(form)).to.eql(['volume=30']);
    Object.assign(get('s'), { value: 500, name: 'music' });
    get('l').selected = [0, 2];
    expect(entries(form)).to.eql(['music=100', 'maps=0', 'maps=2']);
    expect(get('s').form).to.equal(form);
    expect(form.elements.music).to.equal(get('s'));
    expect(errors).to.eql([]);
  });

  it('joins a form elsewhere by its id', async () => {
    const form = addToPage('<form id="far"></form>');
    const { get } = await mountScene(SLIDER);
    expect(get('s').form).to.equal(null);
    get('s').form = 'far';
    expect(entries(form)).to.eql(['volume=30']);
  });

  it("submits a key binder's binding", async () => {
    const { form } = await mountForm(
      '<hud-key-binder name="key" action="cancel"></hud-key-binder>',
    );
    expect(entries(form)).to.eql(['key=Escape']);
  });

  it('resets to its attribute, and fires no value event', async () => {
    const { form, get } = await mountForm(SLIDER + LIST);
    get('s').focus();
    await keyboard.press('End');
    get('l').selected = [1];
    const heard = record(form, 'input change');
    form.reset();
    expect([get('s').value, get('l').selected, heard]).to.eql([30, [], []]);
  });

  it('resets its store to its attribute, or else to what was there before any edit', async () => {
    const { stage, form, get } = await mountForm(SLIDER + '<hud-slider id="bare"></hud-slider>');
    const store = new DataStore({ a: 5, b: 7 });
    stage.stores.set('Settings', store);
    get('s').bindValue = 'Settings:a';
    get('bare').bindValue = 'Settings:b';
    get('bare').focus();
    await keyboard.press('ArrowRight');
    await keyboard.press('ArrowRight');
    expect(store.get('b')).to.equal(9);
    form.reset();
    expect([store.get('a'), store.get('b')]).to.eql([30, 7]);
  });

  it('is invalid while it is required and empty, but looks so only once it has been tried', async () => {
    const skin = {
      styles: { list: { background: 'blue', states: { invalid: { background: 'red' } } } },
    };
    const { stage, form, get } = await mountForm(
      `<hud-skin data='${JSON.stringify(skin)}'></hud-skin>${LIST}`,
    );
    const shown = async () => [await pixelAt(stage, 200, 50), get('l').ariaInvalid];
    expect([get('l').validity.valueMissing, get('l').ariaRequired]).to.eql([true, 'true']);
    expect(await shown()).to.eql([BLUE, null]);
    expect(form.reportValidity()).to.equal(false);
    expect(stage.focusOf(0)).to.equal(get('l'));
    expect(await shown()).to.eql([RED, 'true']);
    form.reset();
    expect(await shown()).to.eql([BLUE, null]);
    get('l').selected = [0];
    expect(form.checkValidity()).to.equal(true);
  });

  it('takes a custom error, in a form or not', async () => {
    const { get } = await mountScene(SLIDER);
    const heard = record(get('s'), 'invalid');
    get('s').setCustomValidity('Too loud');
    expect([get('s').checkValidity(), get('s').validity.customError]).to.eql([false, true]);
    expect([get('s').validationMessage, heard]).to.eql(['Too loud', ['invalid']]);
    get('s').setCustomValidity('');
    expect([get('s').checkValidity(), get('s').ariaInvalid]).to.eql([true, null]);
  });

  it('is neither sent nor checked inside a disabled widget', async () => {
    const { stage, form, get } = await mountForm(SLIDER + LIST);
    get('all').disabled = true;
    await stage.settled;
    expect([entries(form), form.checkValidity(), get('l').willValidate]).to.eql([[], true, false]);
    get('all').disabled = false;
    await stage.settled;
    expect([entries(form), form.checkValidity()]).to.eql([['volume=30'], false]);
  });

  it('obeys a disabled fieldset, as buttons do, except in its legend', async () => {
    const { stage, form, get } = await mountForm(`<fieldset id="set" disabled>
      <legend><hud-button id="free">Unlock</hud-button></legend>
      <fieldset>${SLIDER}<hud-button id="b">Go</hud-button></fieldset></fieldset>`);
    const clicks = record(stage, 'click', ({ target }) => target.id);
    const tryAll = async () => {
      for (const id of ['free', 's', 'b']) await mouse.click(centerOf(get(id)));
      return clicks.splice(0);
    };
    expect([await tryAll(), entries(form)]).to.eql([['free'], []]);
    expect([get('s').disabled, get('b').disabled]).to.eql([false, false]);
    get('set').disabled = false;
    expect([await tryAll(), entries(form)]).to.eql([['free', 's', 'b'], ['volume=50']]);
    get('set').disabled = true;
    get('b').click();
    get('all').append(get('b'));
    get('b').click();
    expect(clicks).to.eql(['b']);
  });
});

describe('a button in a form', () => {
  cleanUpAfterEach();

  it('submits with its own name and value, resets, or by default does neither', async () => {
    const { get, sent } = await mountForm(`${SLIDER}<hud-button id="plain"></hud-button>
      <hud-button id="save" type="submit" name="do" value="save"></hud-button>
      <hud-button id="reset" type="reset"></hud-button>`);
    get('s').value = 60;
    for (const id of ['plain', 'save', 'reset', 'save']) await mouse.click(centerOf(get(id)));
    expect(sent).to.eql([
      ['volume=60', 'do=save'],
      ['volume=30', 'do=save'],
    ]);
  });

  it('neither submits nor runs its command while the form is invalid', async () => {
    const { get, sent } = await mountForm(
      `${LIST}<hud-button id="b" type="submit" command="hide" commandfor="l"></hud-button>`,
    );
    get('b').click();
    expect([sent, get('l').hidden]).to.eql([[], false]);
    get('b').formnovalidate = true;
    get('b').click();
    expect([sent, get('l').hidden]).to.eql([[[]], true]);
  });

  it('does not submit when its click is cancelled', async () => {
    const { get, sent } = await mountForm('<hud-button id="b" type="submit"></hud-button>');
    listen(get('b'), 'click', (click) => click.preventDefault());
    get('b').click();
    expect(sent).to.eql([]);
  });
});
