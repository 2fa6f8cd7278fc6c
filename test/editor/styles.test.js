import { expect } from 'chai';
import { keyboard, mountStage, pixelOf } from '../../src/addons/testing/index.js';
import { TextFile } from '../../src/editor/document/text-file.js';
import { duplicate } from '../../src/editor/hierarchy/add-and-remove.js';
import { rename } from '../../src/editor/hierarchy/rename.js';
import { readJson, removeJson, setJson } from '../../src/editor/styles/json-edits.js';
import { STYLE_KEYS } from '../../src/editor/styles/style-keys.js';
import { readSkinChain } from '../../src/index.js';
import { fileUrl } from '../data/support/files.js';
import { BLUE, GREEN, RED } from '../support/scenario.js';
import { handsOn, useLargeWindow, violationsIn } from './hands.js';
import { mountEditor, settle } from './support.js';

const SCENE = `<hud-scene>
  <hud-button id="quit" width="200" height="100"></hud-button>
  <hud-label look="danger" markup="<Styles:danger>No<Styles:/>"></hud-label>
</hud-scene>
`;
const PLAIN = SCENE.replace(/ *<hud-label.*\n/, '');
const SKIN = `{
  // Ours.
  "styles": {
    "danger": { "extends": "button", "guid": "d1", "color": "red" }, // loud
    "fatal": { "extends": "danger" }
  },
  "widgets": { "quit": "danger" }
}
`;
const BASE = new URL('base-skin.json', import.meta.url).href;

async function openStyles(source, text, url) {
  const mounted = await mountEditor(PLAIN);
  const { editor, session, preview } = mounted;
  if (text) session.openSkin(new TextFile(url, text));
  await settle(editor);
  editor.source = source;
  await handsOn(editor).click('Styles');
  const hands = handsOn(editor, 'hud-editor-styles');
  const colorOn = async (stage, x, y) => {
    await stage.settled;
    const image = await stage.snapshot();
    const scale = image.width / parseInt(stage.getAttribute('resolution'));
    return pixelOf(image, Math.round(x * scale), Math.round(y * scale));
  };
  const swatches = () => hands.panel.shadowRoot.querySelector('hud-stage');
  return {
    ...mounted,
    ...hands,
    json: () => JSON.parse(JSON.stringify(readJson(session.skin.text))),
    buttonColor: () => colorOn(preview.stage, 100, 50),
    /** Left of the text, on the sample of the nth state. */
    swatchColor: (n) => colorOn(swatches(), (n % 2) * 150 + 34, Math.floor(n / 2) * 64 + 38),
    async choose(name) {
      await hands.fill('Find a style', name);
      await hands.click(new RegExp(`^${name} (new|changed|inherited)$`));
    },
  };
}

describe('the style browser', function () {
  this.timeout(30_000);
  useLargeWindow();

  it('starts a skin at the first edit, and draws each state', async () => {
    const { editor, session, fill, click, json, swatchColor, buttonColor } =
      await openStyles(PLAIN);
    await fill('Style background', '#ff0000');
    await click('hover');
    await fill('Style background', '#00ff00');
    expect(json()).to.deep.equal({
      version: 1,
      extends: 'default',
      styles: { button: { background: '#ff0000', states: { hover: { background: '#00ff00' } } } },
    });
    expect([await swatchColor(0), await swatchColor(1)]).to.deep.equal([RED, GREEN]);
    expect(await buttonColor()).to.deep.equal(RED);
    expect(session.skin.isDirty).to.equal(true);
    editor.undo();
    editor.undo();
    expect(session.skin).to.equal(undefined);
    expect(await buttonColor()).not.to.deep.equal(RED);
    editor.redo();
    expect(await buttonColor()).to.deep.equal(RED);
  });

  it('shows what is inherited, changes only what is edited, and refuses bad values', async () => {
    const { session, choose, fill, find, click } = await openStyles(SCENE, SKIN);
    await choose('fatal');
    expect(find('Style color')).to.include({ value: '', placeholder: 'red' });
    await choose('danger');
    expect(find('Style color')).to.include({ value: 'red', placeholder: '$text' });
    await fill('Style radius', '3');
    expect(session.skin.text).to.equal(SKIN.replace('"red"', '"red", "radius": 3'));
    await click('Reset Style radius');
    for (const [name, value] of [
      ['Style border', 'thick'],
      ['Style color', '$nothing'],
    ]) {
      await fill(name, value);
      expect(find(name).ariaInvalid).to.equal('true');
    }
    expect(session.skin.text).to.equal(SKIN);
  });

  it('derives a skin that saves only its differences', async () => {
    const text = await (await fetch(BASE)).text();
    const { editor, session, click, choose, fill, json, buttonColor } = await openStyles(
      SCENE,
      text,
      BASE,
    );
    await click('Derive a skin');
    const empty = session.skin.text;
    expect(new URL(json().extends, session.skin.url).href).to.equal(BASE);
    await choose('danger');
    await fill('Style background', '#0000ff');
    expect(json().styles).to.deep.equal({ danger: { guid: 'd1', background: '#0000ff' } });
    expect(await buttonColor()).to.deep.equal(BLUE);
    await click('Derive a skin');
    expect(session.notice).to.contain('Save this skin first');
    await fill('Style background', '$alarm');
    expect(session.skin.text).to.equal(empty);

    await click('Tokens');
    await fill('Token alarm', '#00ff00');
    expect(json().tokens).to.deep.equal({ alarm: '#00ff00' });
    expect(await buttonColor()).to.deep.equal(GREEN);
    await fill('Token alarm', '#FF0000');
    expect(session.skin.text).to.equal(empty);
    while (session.history.nextUndo) editor.undo();
    expect(session.skin).to.include({ url: BASE, text });
  });

  it('derives a style with a lasting guid, and assigns it by look or in the skin', async () => {
    const { editor, session, node, click, fill, json, buttonColor } = await openStyles(PLAIN);
    session.select([node('quit').key]);
    await click('Derive a style');
    const { guid } = json().styles['button-2'];
    expect(guid).to.match(/^[\w-]{8,}$/);
    await keyboard.type('calm');
    await keyboard.press('Enter');
    await fill('Style background', 'blue');
    expect(json().styles).to.deep.equal({ calm: { guid, extends: 'button', background: 'blue' } });

    await click('Assign as look');
    expect(editor.source).to.contain('look="calm"');
    expect(await buttonColor()).to.deep.equal(BLUE);
    await click('Assign as look');
    expect(editor.source).to.equal(PLAIN);
    await click('Assign in skin');
    expect(json().widgets).to.deep.equal({ [node('quit').attributes.get('guid').value]: 'calm' });
    expect(await buttonColor()).to.deep.equal(BLUE);
    const { stage } = await mountStage(
      `<hud-skin data='${session.skin.text}'></hud-skin>${editor.source}`,
    );
    expect(pixelOf(await stage.snapshot(), 100, 50)).to.deep.equal(BLUE);
    editor.undo();
    expect([editor.source, json().widgets]).to.deep.equal([PLAIN, undefined]);
  });

  it('takes references along when a style is renamed or deleted', async () => {
    const { editor, session, choose, fill, click, find } = await openStyles(SCENE, SKIN);
    await choose('danger');
    await fill('Style name', 'Fatal');
    expect(find('Style name').ariaInvalid).to.equal('true');
    await fill('Style name', 'alarm');
    expect(session.skin.text).to.equal(SKIN.replaceAll('danger', 'alarm'));
    expect(editor.source).to.equal(SCENE.replaceAll('danger', 'alarm'));
    await click('Delete style');
    expect(session.skin.text).to.equal(
      SKIN.replace(/"danger": .*\/\//, '//').replaceAll('danger', 'button'),
    );
    expect(editor.source).to.equal(SCENE.replaceAll('danger', 'button'));
  });

  it("gives a renamed or copied widget its base's entry, in the derived skin", async () => {
    const derived = `{ "extends": "${BASE}" }`;
    const { editor, session, node, json, buttonColor } = await openStyles(PLAIN, derived);
    rename(session, node('quit'), 'leave');
    expect([json().widgets, await buttonColor()]).to.eql([{ leave: 'danger' }, RED]);
    expect(session.notice).to.contain('A base skin still calls it "quit"');
    rename(session, node('leave'), 'quit');
    expect(json().widgets).to.equal(undefined);
    duplicate(session, [node('quit')]);
    expect(json().widgets).to.eql({ 'quit-2': 'danger' });
    editor.undo();
    expect([editor.source, json().widgets]).to.eql([PLAIN, undefined]);
  });

  it('neither renames nor deletes a style that a base names', async () => {
    const base = fileUrl('{ "widgets": { "quit": "mine" } }');
    const text = `{ "extends": "${base}", "styles": { "mine": { "background": "red" } } }`;
    const { session, choose, fill, click, press } = await openStyles(PLAIN, text);
    await choose('mine');
    await fill('Style name', 'yours');
    expect(session.notice).to.contain('A base skin names this style, at widgets.quit');
    await press('Escape');
    await click('Delete style');
    expect(session.skin.text).to.equal(text);
  });

  it("reverts a base's style that it has changed, and leaves its users alone", async () => {
    const text = await (await fetch(BASE)).text();
    const styles = await openStyles(SCENE, text, BASE);
    const { editor, session, click, choose, fill, find, buttonColor } = styles;
    await click('Derive a skin');
    const empty = session.skin.text;
    await choose('danger');
    expect(find('Revert style').disabled).to.equal(true);
    await fill('Style background', 'blue');
    await click('hover');
    await fill('Style radius', '9');
    expect(await buttonColor()).to.deep.equal(BLUE);
    expect(session.commands.isEnabled('style.delete')).to.equal(false);
    await click('Revert style');
    expect([session.skin.text, editor.source]).to.deep.equal([empty, SCENE]);
    expect(await buttonColor()).to.deep.equal(RED);
  });

  it('refuses a base that would make a cycle', async () => {
    const { session, choose, find, press } = await openStyles(SCENE, SKIN);
    await choose('danger');
    find('Style extends').focus();
    await press('f');
    expect(session.notice).to.contain('cycle');
    expect(session.skin.text).to.equal(SKIN);
  });

  it("edits a piece in a state of the user's own, and adds tokens", async () => {
    const { choose, click, fill, json, find } = await openStyles(PLAIN);
    await click('Tokens');
    await fill('New token', 'heat');
    await fill('Token heat', '#ff0000');
    await click('Tokens');
    await choose('slider');
    await click('Piece fill');
    await fill('Name of the state to edit', 'hot');
    expect(find('Style background').placeholder).to.equal('$accent');
    await fill('Style background', '$heat');
    await click('Tokens');
    await click('Reset Token heat');
    expect(json()).to.deep.include({
      tokens: { heat: '#ff0000' },
      styles: { slider: { pieces: { fill: { states: { hot: { background: '$heat' } } } } } },
    });
  });

  it('inherits from a built-in skin that is chosen as the base', async () => {
    const { click, find, press, json } = await openStyles(PLAIN);
    await click('Tokens');
    find('Skin extends').focus();
    await press('l');
    expect(json().extends).to.equal('light');
    const [, light] = await readSkinChain('light');
    expect(find('Token text').placeholder).to.equal(light.tokens.text);
  });

  it('shows its edits in a scene that names the open skin itself', async () => {
    const source = PLAIN.replace('\n', `<hud-skin src="${BASE}"></hud-skin>\n`);
    const { fill, buttonColor } = await openStyles(source, '{}', BASE);
    await fill('Style background', 'blue');
    expect(await buttonColor()).to.deep.equal(BLUE);
  });

  it('says what is wrong with a skin, and passes axe', async () => {
    const { editor, session, panel } = await openStyles(SCENE, SKIN);
    expect(await violationsIn(panel)).to.deep.equal([]);
    session.openSkin(new TextFile(undefined, '{\n"styles": ?}'));
    await settle(editor);
    expect(panel.shadowRoot.querySelector('[role=alert]').textContent).to.contain('line 2');
  });

  it('has a field for every key of a style', async () => {
    const schema = await (await fetch('/skin.schema.json')).json();
    const { properties } = (schema.$defs ?? schema.definitions).style;
    const keys = Object.values(STYLE_KEYS).flatMap(Object.keys);
    expect([...keys, 'extends', 'guid', 'states', 'pieces']).to.have.members(
      Object.keys(properties),
    );
  });

  it('reads a chain of skins as a copy, weakest first', async () => {
    const chain = await readSkinChain('base-skin.json', import.meta.url);
    expect(chain.map(({ tokens }) => tokens.alarm)).to.deep.equal([undefined, '#ff0000']);
    delete chain[0].styles.button;
    expect((await readSkinChain('default'))[0].styles).to.have.property('button');
  });
});

describe("edits to a skin's JSON", () => {
  const LAYOUTS = [
    '{ "a": 1, "b": { "c": 2 } }',
    '\uFEFF{\r\n\t"a": 1, // one, two\r\n\t/* b */ "b": {\r\n\t\t"c": 2,\r\n\t},\r\n}\r\n',
    '{\n  // first\n  "a": 1 /* , */ ,\n  "b": { // inner\n "c": 2 }\n  // last\n}',
    '{"a":1 // one\n,"b":{"c":2}}',
  ];
  const commentsIn = (text) => text.match(/\/\/[^\r\n]*|\/\*.*?\*\//g);

  for (const [index, text] of LAYOUTS.entries()) {
    it(`keep the comments and the meaning of layout ${index}`, () => {
      const file = new TextFile(undefined, text);
      const expectData = (data) => {
        expect(JSON.stringify(readJson(file.text)), file.text).to.equal(JSON.stringify(data));
        expect(commentsIn(file.text)).to.deep.equal(commentsIn(text));
      };
      setJson(file, ['d', 'e'], 'x');
      expectData({ a: 1, b: { c: 2 }, d: { e: 'x' } });
      removeJson(file, ['d']);
      expect(file.text).to.equal(text);
      removeJson(file, ['B', 'C']);
      expectData({ a: 1, b: {} });
      setJson(file, ['b', 'f'], 3);
      removeJson(file, ['a']);
      expectData({ b: { f: 3 } });
    });
  }
});
