import { expect } from 'chai';
import { unmountStages } from '../../src/addons/testing/index.js';
import { STYLE_KEYS } from '../../src/core/skin/look.js';
import { SKIN_KEYS } from '../../src/core/skin/read-skin.js';
import { OTHER_KEYS } from '../../src/core/skin/skin-data.js';
import { artOf, imageOf, QUAD } from '../art/support.js';
import { mountSkin, panel, read } from './support.js';

const RED = 'rgba(255, 0, 0, 1)';
const BLUE = 'rgba(0, 0, 255, 1)';

describe('a style', () => {
  it('reads every key', () => {
    const all = {
      ...{ background: 'red', slice: [1, 2, 3, 4], mode: 'tile', palette: 'red blue' },
      ...{ sampling: 'nearest', radius: '50%', border: '1 red', shadow: '1 2 3 blue', padding: 5 },
      ...{ color: 'blue', font: '9px serif', outline: '2 red', 'text-shadow': '0 1 red' },
      ...{ 'letter-spacing': 2, 'line-height': 1.5, 'press-offset': '0 3', cursor: 'grab' },
    };
    const { skin, errors } = read({ styles: { all } });
    expect(errors).to.deep.equal([]);
    expect(skin.look({ styles: ['all'] })).to.deep.include({
      ...{ background: RED, slice: { top: 1, right: 2, bottom: 3, left: 4 }, mode: 'tile' },
      ...{ sampling: 'nearest', radius: '50%', shadow: { x: 1, y: 2, blur: 3, color: BLUE } },
      border: { top: 1, right: 1, bottom: 1, left: 1, color: RED },
      padding: { top: 5, right: 5, bottom: 5, left: 5 },
      ...{ color: BLUE, font: { css: '9px serif', size: 9 }, outline: { width: 2, color: RED } },
      textShadow: { x: 0, y: 1, blur: 0, color: RED },
      ...{ letterSpacing: 2, lineHeight: 1.5, pressOffset: { x: 0, y: 3 }, cursor: 'grab' },
    });
  });

  it('means the same in any letter case', () => {
    const lookOf = (file) => {
      const { skin, errors } = read(file);
      return [errors, skin.look({ styles: ['slider'], states: ['hover'], piece: 'fill' })];
    };
    const fill = { mode: 'tile', states: { hover: { border: '1 solid $edge' } } };
    const clean = { tokens: { edge: 'red' }, styles: { slider: { pieces: { fill } } } };
    expect(lookOf(JSON.parse(JSON.stringify(clean).toUpperCase()))).to.deep.equal(lookOf(clean));
    expect(lookOf(clean)[1].border.color).to.equal(RED);
  });

  it('extends others to any depth, with their states and pieces', () => {
    const styles = { s0: { states: { hover: { color: 'red' } }, pieces: { knob: { radius: 3 } } } };
    for (let depth = 1; depth <= 3000; depth++) styles[`s${depth}`] = { extends: `s${depth - 1}` };
    const { skin } = read({ styles });
    expect(skin.look({ styles: ['s3000'], states: ['hover'] }).color).to.equal(RED);
    expect(skin.look({ styles: ['s3000'], piece: 'knob' }).radius).to.equal(3);
  });

  it('keeps what a derived skin and its users said of it through a rename, by its guid', () => {
    const derived = { styles: { old: { guid: 'g-1', color: 'red' }, kin: { extends: 'g-1' } } };
    const { skin, errors } = read({ styles: { renamed: { guid: 'g-1', radius: 7 } } }, derived);
    expect(errors).to.deep.equal([]);
    for (const name of ['renamed', 'old', 'kin', 'g-1']) {
      expect(skin.look({ styles: [name] }), name).to.include({ color: RED, radius: 7 });
    }
  });

  for (const [file, words] of [
    [{ styles: { a: { backgruond: 'red' } } }, /^styles\.a\.backgruond: .*mean "background"/],
    [{ stlyes: {} }, /^stlyes: .*mean "styles"/],
    [{ styles: { a: { extends: 'b' }, b: { extends: 'a' } } }, /a → b → a is a cycle/],
    [{ styles: { a: { pieces: { b: { extends: 'buton' } } } } }, /pieces\.b\.extends: .*"button"/],
    [{ styles: { a: { guid: 'g' }, b: { guid: 'g' } } }, /^styles\.b\.guid: styles\.a has it/],
    [{ styles: { a: { color: '$acent' } } }, /^styles\.a\.color .*mean "accent"/],
    [{ tokens: { accent: 'banana' } }, /^tokens.*\$accent.*colour/],
    [{ widgets: { quit: 'primry' } }, /^widgets\.quit: .*mean "primary"/],
  ]) {
    it(`gets one error with its place for ${JSON.stringify(file)}`, () => {
      const { errors } = read(file);
      expect(errors).to.have.length(1);
      expect(errors[0]).to.match(words);
    });
  }
});

describe('the JSON Schema', () => {
  it('has exactly the keys that are read', async () => {
    const { properties, definitions } = await (await fetch('/skin.schema.json')).json();
    expect(properties).to.have.all.keys(SKIN_KEYS);
    expect(definitions.style.properties).to.have.all.keys(
      ...Object.keys(STYLE_KEYS),
      ...OTHER_KEYS,
    );
  });
});

describe('a widget', () => {
  afterEach(unmountStages);

  it('takes its attribute, then the entry for its guid or id, then its look, then its tag', async () => {
    const colors = { panel: 'black', a: 'red', b: 'lime', c: 'blue' };
    const styles = Object.entries(colors).map(([name, background]) => [name, { background }]);
    const { stage } = await mountSkin(
      { styles: Object.fromEntries(styles), widgets: { one: 'b', two: 'b', 'g-2': 'c' } },
      ['', 'look="a"', 'look="a" id="one"', 'id="two" guid="g-2"', 'guid="g-2" background="white"']
        .map((attributes, x) => panel(x, attributes))
        .join(''),
    );
    expect(await artOf(stage, 5)).to.equal('krgbw');
  });

  it("is given another style by a skin and that skin's descendants, but not by its base", () => {
    const base = { styles: { a: {}, b: {} }, widgets: { one: 'a', two: 'a' } };
    const chains = [
      [base, { widgets: { one: 'b' } }],
      [base, { widgets: { one: 'b' } }, {}],
      [base],
    ];
    const assigned = ({ skin }) => ['one', 'two'].map((id) => skin.assignedStyle(id)).join('');
    expect(chains.map((chain) => assigned(read(...chain)))).to.eql(['ba', 'ba', 'aa']);
  });

  it('has any number of states at once, each of which changes its own keys', async () => {
    const states = { hot: { background: 'red' }, wet: { radius: 3 }, disabled: { color: 'blue' } };
    const content = panel(0, 'id="a" states="wet hot" disabled').replace('radius="0"', '');
    const { get } = await mountSkin({ styles: { panel: { states } } }, content);
    expect(get('a').resolveLook()).to.include({ background: RED, radius: 3, color: BLUE });
  });

  it('has a guid of its own as soon as it is read, which a skin can use', async () => {
    const { stage, skin, get } = await mountSkin({}, panel(0, 'id="a"') + panel(1, 'id="b"'));
    const { guid } = get('a');
    expect(guid).to.match(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
    expect(get('a').guid).to.equal(guid).and.not.equal(get('b').guid);
    expect(get('a').hasAttribute('guid')).to.equal(false);
    skin.data = { styles: { own: { background: 'red' } }, widgets: { [guid]: 'own' } };
    expect(await artOf(stage, 2)).to.equal('r?');
  });

  it("shows the skin's picture for a prompt", async () => {
    const { stage } = await mountSkin(
      { prompts: { keyboard: { Escape: QUAD } } },
      '<hud-label markup="<Prompt:cancel>"></hud-label>',
    );
    expect(await artOf(stage, 4, 30)).to.include('rrgg rrgg bbyy bbyy');
  });

  it("draws its style's image, and a state changes only what it names", async () => {
    const states = { Hot: { palette: 'red white' }, disabled: { image: imageOf('yyky') } };
    const { stage, get } = await mountSkin(
      { styles: { panel: { image: QUAD, slice: '0 1 0 2', states } } },
      '<hud-panel id="box" width="7" height="1"></hud-panel>',
    );
    get('box').height = 4;
    expect(await artOf(stage, 8)).to.equal('rrggggg.');
    expect(stage.hitTest(1, 1)).to.equal(get('box'));
    get('box').states = 'hot';
    expect(await artOf(stage, 8)).to.equal('wwggggg.');
    get('box').disabled = true;
    expect(await artOf(stage, 8)).to.equal('yykkkky.');
  });

  it("shows its own skin's background through its art, but never the default skin's", async () => {
    const art = { image: imageOf('r.'), sampling: 'nearest' };
    const { stage, skin } = await mountSkin(
      { styles: { button: art } },
      '<hud-button width="4" height="4" states="hover"></hud-button>',
    );
    expect(await artOf(stage, 4)).to.equal('rr..');
    skin.data = { styles: { button: { ...art, background: 'blue' } } };
    expect(await artOf(stage, 4)).to.equal('rrbb');
  });
});
