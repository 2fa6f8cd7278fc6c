import { expect } from 'chai';
import { mount } from '../../src/addons/testing/public/index.js';
import '../../src/addons/webgl/index.js';
import '../../src/addons/worker/index.js';
import '../../src/index.js';
import { imageOf } from '../art/support.js';
import { skinOf, tinyFont } from '../fonts/support.js';
import { contextWith } from '../text/browser-lines.js';

const FONT = '20px monospace';
const LETTER = contextWith(FONT).measureText('a').width;

const label = (text, more = '') => `<hud-label font="${FONT}" ${more}>${text}</hud-label>`;
const markup = (text, more = '') => label('', `markup="${text}" ${more}`);
const skin = (styles) => `<hud-skin data='${JSON.stringify({ styles })}'></hud-skin>`;
const masked = (mask, content) => `<hud-mask-area ${mask}>${content}</hud-mask-area>`;

const CASES = {
  'widgets, back to front': [
    `${label('front', 'z="1"')}<hud-button y="50">Play</hud-button><hud-panel></hud-panel>`,
    ['Play', 'front'],
  ],
  'wrapped lines': [
    label('one two three', `overflow="wrap" width="${8 * LETTER}"`),
    ['one two\nthree'],
  ],
  'an ellipsis': [label('Longsword', `overflow="ellipsis" width="${5.5 * LETTER}"`), ['Long…']],
  'what a label clips': [label('Longsword', `overflow="clip" width="${4 * LETTER}"`), ['Long']],
  'what is revealed': [label('Welcome', 'reveal="3"') + label('No', 'reveal="0"'), ['Wel']],
  'a password and a placeholder': [
    '<hud-text-input type="password" value="abc"></hud-text-input><hud-text-input y="60" placeholder="Name"></hud-text-input>',
    ['•••', 'Name'],
  ],
  'runs in several styles, once for all their outlines': [
    skin({ label: { outline: '2 black' } }) +
      markup('a<Attributes:B>b<Attributes:U> <Attributes:/B>c'),
    ['ab c'],
  ],
  'nothing that is hidden, clear or off the stage': [
    ['hidden', 'opacity="0"', 'color="transparent"', 'tint="transparent"', 'scale="0"', 'x="400"']
      .map((more) => label('no', more))
      .join('') + `<hud-panel hidden>${label('no')}</hud-panel>`,
    [],
  ],
  'the letters on the stage': [label('abcdef', `x="${-2 * LETTER}"`), ['cdef']],
  'the letters in a turned mask': [
    masked(
      `x="99" y="99" width="${3 * LETTER}" height="40" rotation="30"`,
      label('abcdef', `x="${-LETTER}" width="200"`),
    ),
    ['bcd'],
  ],
  'nothing in the corner of a round mask': [
    masked('width="200" height="200" radius="50%"', label('no') + label('yes', 'x="80" y="90"')),
    ['yes'],
  ],
  "the letters in a picture's mask": [
    masked(
      `src="${imageOf('w.w')}" width="${6 * LETTER}" height="40" sampling="nearest"`,
      label('abcdef'),
    ),
    ['abef'],
  ],
  'the rows in a scroll view': [
    `<hud-scroll-view width="200" height="80">${label('in')}${label('out', 'y="100"')}</hud-scroll-view>`,
    ['in'],
  ],
  'two directions in reading order': [
    [
      label('Go שלום עולם now'),
      label('שלום Ada Lee עולם', 'y="30" dir="rtl"'),
      label('שלום Ada', 'y="60" dir="auto"'),
      label('Ada שלום', 'y="90" dir="auto"'),
      label('سلام', 'y="120" dir="rtl" reveal="2"'),
    ].join(''),
    ['Go שלום עולם now', 'שלום Ada Lee עולם', 'שלום Ada', 'Ada שלום', 'سل'],
  ],
  'a bitmap font': [
    `<hud-skin data='${skinOf(tinyFont(), { font: '16px Tiny' })}'></hud-skin><hud-label reveal="2">LTI</hud-label>`,
    ['LT'],
  ],
};

describe('the text that hudlit/testing lists', () => {
  let ui;

  async function show(content, renderer = 'canvas') {
    const stage = `<hud-stage renderer="${renderer}"><hud-scene>${content}</hud-scene></hud-stage>`;
    ui = await mount(stage, { width: 400, height: 300 });
    return document.querySelector('hud-stage');
  }

  afterEach(() => ui.close());

  for (const [name, [content, expected]] of Object.entries(CASES)) {
    it(`has ${name}`, async () => {
      await show(content);
      expect(await ui.text()).to.eql(expected);
    });
  }

  for (const renderer of ['webgl', 'worker']) {
    it(`follows changes on the ${renderer} renderer`, async () => {
      const stage = await show(CASES['an ellipsis'][0] + label('gone', 'id="b" y="50"'), renderer);
      expect([stage.activeRenderer, await ui.text()]).to.eql([renderer, ['Long…', 'gone']]);
      stage.querySelector('#b').hidden = true;
      expect(await ui.text()).to.eql(['Long…']);
    });
  }

  it('is that of one widget and those inside it, if asked', async () => {
    const inner = `<hud-panel id="a">${label('in')}</hud-panel>`;
    await show(`${inner}<hud-panel id="b" hidden>${label('no')}</hud-panel>${label('out')}`);
    expect([await ui.text('#a'), await ui.text('#b')]).to.eql([['in'], []]);
  });
});
