import { expect } from 'chai';
import fc from 'fast-check';
import {
  countStalePixels,
  mountScene,
  mountStage,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { DataStore, escapeMarkup } from '../../src/index.js';
import { inkOf, isBlue, isRed, solidCanvas } from './ink.js';

const imageUrl = (color, width, height) => solidCanvas(color, width, height).toDataURL();

describe('hud-label', () => {
  afterEach(unmountStages);

  it('draws a sentence with a value and two images on one baseline', async () => {
    const { stage, get, errors } = await mountStage(
      '<hud-scene id="scene" hidden><hud-label id="label" y="20"></hud-label></hud-scene>',
      { width: 700 },
    );
    const [a, b] = [imageUrl('red', 12, 12), imageUrl('blue', 12, 30)];
    const label = get('label');
    void get('scene').show({ name: 'Ada' });
    label.markup = `The name '<Scene:name>' is taken. Press <Images:${a}> to go on or <Images:${b}> to cancel.`;
    const [red, blue] = [await inkOf(stage, isRed), await inkOf(stage, isBlue)];
    expect(label.lines).to.deep.equal([
      "The name 'Ada' is taken. Press \ufffc to go on or \ufffc to cancel.",
    ]);
    expect(red).to.include({ count: 144, bottom: 50 });
    expect(blue).to.include({ count: 360, top: 20, bottom: 50 });
    expect(red.right).to.be.below(blue.left);
    expect(errors).to.deep.equal([]);
  });

  it('draws a store value that is a canvas, a bitmap or an image still loading', async () => {
    const { stage, get } = await mountScene('<hud-label id="label"></hud-label>');
    const store = new DataStore();
    stage.stores.set('Game', store);
    get('label').markup = '<Game:icon>';
    const icons = [
      () => solidCanvas('red', 4, 4),
      () => createImageBitmap(solidCanvas('red', 5, 5)),
      () => Object.assign(new Image(), { src: imageUrl('red', 6, 6) }),
    ];
    const counts = [];
    for (const makeIcon of icons) {
      store.set('icon', await makeIcon());
      counts.push((await inkOf(stage, isRed)).count);
    }
    expect(counts).to.deep.equal([16, 25, 36]);
  });

  it('reports an image that cannot be loaded once, and shows the rest', async () => {
    const { stage, get, errors } = await mountScene(
      '<hud-label id="label" markup="a<Images:data:,junk>b"></hud-label>',
    );
    get('label').color = 'red';
    await stage.settled;
    expect(errors.map(({ code }) => code)).to.deep.equal(['load-failed']);
    expect(errors[0].message).to.include('hud-label').and.include('junk');
    expect(get('label').lines).to.deep.equal(['ab']);
  });

  it("shows a player's text as typed, by every route", async () => {
    const name = '<Styles:title>\\<Game:name> <img src=x>';
    const { stage, get, errors } = await mountScene(`
      <hud-store name="Game" data='${JSON.stringify({ name })}'></hud-store>
      <hud-label id="text"></hud-label>
      <hud-label id="content"></hud-label>
      <hud-label id="escaped"></hud-label>
      <hud-label id="bound" bind-text="Game:name"></hud-label>
      <hud-label id="value" markup="<Game:name>"></hud-label>`);
    get('text').text = name;
    get('content').textContent = name;
    get('escaped').markup = escapeMarkup(name);
    await stage.settled;
    for (const label of stage.querySelectorAll('hud-label')) {
      expect(label.lines, label.id).to.deep.equal([name]);
      expect(label.bounds.height, label.id).to.equal(get('text').bounds.height);
    }
    expect(errors).to.deep.equal([]);
  });

  it('follows a value with its size, and stops listening when removed', async () => {
    const { stage, get } = await mountScene('<hud-label id="label"></hud-label>');
    const listeners = new Set();
    let score = 1;
    stage.stores.set('Game', {
      get: () => score,
      subscribe: (_path, listener) => listeners.add(listener) && (() => listeners.delete(listener)),
    });
    const label = get('label');
    label.markup = '<Game:score>';
    await stage.settled;
    const { width } = label.bounds;
    score = 1111;
    for (const listener of listeners) listener();
    expect(await countStalePixels(stage)).to.equal(0);
    expect(label.bounds.width).to.be.above(width * 3);
    label.remove();
    await stage.settled;
    expect(listeners.size).to.equal(0);
  });

  it('formats numbers in the language of an ancestor, and follows a change', async () => {
    const { stage, get } = await mountScene(`
      <hud-store name="Game" data='{"gold": 1234.5}'></hud-store>
      <hud-panel id="panel" lang="de"><hud-label id="label" markup="<Game:gold|number>"></hud-label></hud-panel>`);
    expect(get('label').lines).to.deep.equal(['1.234,5']);
    get('panel').lang = 'en';
    await stage.settled;
    expect(get('label').lines).to.deep.equal(['1,234.5']);
  });

  it('cuts to max-lines, and follows its width', async () => {
    const { stage, get } = await mountScene(
      '<hud-label id="label" width="90" overflow="ellipsis" max-lines="2">one two three four five six</hud-label>',
    );
    const label = get('label');
    const { height } = label.bounds;
    expect(label.lines.join('|')).to.match(/^one two\|three.*…$/);
    label.width = 380;
    await stage.settled;
    expect(label.lines).to.deep.equal(['one two three four five six']);
    expect(label.bounds.height).to.equal(height / 2);
  });

  it('gives a result or one clear error for damaged markup', async () => {
    const whole =
      'Hi <Styles:muted><Game:a.b|number:1><Styles:/> <Attributes:B><Prompt:accept> \\<';
    const edit = fc.tuple(fc.nat(whole.length), fc.nat(3), fc.constantFrom('', ...'<>:|/.\\x'));
    const { stage, get, errors } = await mountScene(
      `<hud-store name="Game" data='{"a": {"b": 1}}'></hud-store>`,
    );
    const property = fc.asyncProperty(fc.array(edit, { maxLength: 4 }), async (edits) => {
      const markup = edits.reduce(
        (text, [at, removed, added]) => text.slice(0, at) + added + text.slice(at + removed),
        whole,
      );
      errors.length = 0;
      const label = Object.assign(document.createElement('hud-label'), { markup });
      get('scene').append(label);
      await stage.settled;
      expect(label.length).to.be.above(0);
      expect(errors).to.have.length.below(2);
      for (const { message } of errors) expect(message).to.match(/hud-label.*the tag "</);
      label.remove();
    });
    await fc.assert(property, { seed: 6, numRuns: 100 });
  });

  it('refuses markup past 1 MB, while other labels keep drawing', async () => {
    const { stage, get, errors } = await mountScene(
      '<hud-label id="label"></hud-label><hud-label y="50" color="red">Still here</hud-label>',
    );
    get('label').markup = '<Styles:'.repeat(140_000);
    expect((await inkOf(stage, isRed)).count).to.be.above(0);
    expect(errors.map(({ code }) => code)).to.deep.equal(['limit-exceeded']);
  });

  it('wraps 100,000 characters without a space', async () => {
    const { stage, get } = await mountScene(
      '<hud-label id="label" width="300" overflow="wrap"></hud-label>',
    );
    const text = 'abcdefghij'.repeat(10_000);
    get('label').text = text;
    await stage.settled;
    expect(get('label').lines).to.have.length.above(2000);
    expect(get('label').lines.join('') === text).to.equal(true);
  });
});
