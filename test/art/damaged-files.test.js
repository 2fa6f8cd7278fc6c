import { expect } from 'chai';
import fc from 'fast-check';
import { parseAtlas } from '../../src/browser/assets/load-atlas.js';
import { readSkin, toSkinData } from '../../src/core/skin/read-skin.js';
import { HudError } from '../../src/index.js';
import { frame } from './support.js';

const RUNS = { seed: 7, numRuns: 400 };
const rect = { x: 0, y: 0, w: 2, h: 2 };
const FRAME = frame(0, 0, 2, 2, { filename: 'a', sourceSize: rect, spriteSourceSize: rect });
const ATLASES = [
  {
    frames: [{ ...FRAME, duration: 50, borders: { left: 1 } }],
    animations: { run: ['a'] },
    meta: {
      image: 'a.png',
      scale: '1',
      related_multi_packs: ['b.json'],
      frameTags: [{ name: 'go', from: 0, to: 0, direction: 'pingpong', repeat: '2' }],
      slices: [{ name: 'box', keys: [{ frame: 0, bounds: rect, center: rect }] }],
    },
  },
  { textures: [{ image: 'a.png', frames: { a: { ...FRAME, scale9Borders: rect } } }] },
];
const XML = `<TextureAtlas imagePath="a.png">
  <SubTexture name="a" x="1" y="2" width="3" height="4" frameX="-1" rotated="true"/></TextureAtlas>`;
const SKIN = {
  version: 1,
  extends: 'default',
  tokens: { accent: 'red', edge: '2 $accent' },
  styles: {
    a: { guid: 'g', border: '$edge', slice: [1, 2], palette: 'red blue', image: 'x', mode: 'tile' },
    b: {
      extends: 'a',
      font: '9px serif',
      states: { hover: { pieces: { fill: { extends: 'g' } } } },
    },
  },
  widgets: { quit: 'b' },
  prompts: { xbox: { 'button:0': 'x' } },
};

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, -1, 1e99, '$edge', 'b', '__proto__', { toString: 1 }, [[]]),
);

function pathsIn(value) {
  const entries = value && typeof value === 'object' ? Object.entries(value) : [];
  return [[], ...entries.flatMap(([key, item]) => pathsIn(item).map((path) => [key, ...path]))];
}

function replaced(value, [key, ...rest], next) {
  if (key === undefined) return next;
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, next) });
}

/** A file with one value replaced. */
function spoilt(file) {
  const places = fc.constantFrom(...pathsIn(file));
  return fc.tuple(places, junk).map(([path, next]) => replaced(file, path, next));
}

/** A text with one stretch replaced. */
function mangled(text) {
  return fc
    .tuple(fc.nat(text.length), fc.nat(6), fc.string({ maxLength: 3 }))
    .map(([at, length, put]) => text.slice(0, at) + put + text.slice(at + length));
}

function expectClear(error) {
  expect(error).to.be.instanceOf(HudError);
  expect(error.code, error.message).not.to.equal('callback-failed');
}

/** Runs a reader on damaged files. Some must pass and some fail, or the damage is of no use. */
function checkReader(files, read) {
  const outcomes = new Set();
  const check = (file) => {
    try {
      read(file);
      outcomes.add('read');
    } catch (error) {
      expectClear(error);
      outcomes.add('refused');
    }
  };
  fc.assert(fc.property(files, check), RUNS);
  expect([...outcomes]).to.have.members(['read', 'refused']);
}

describe('a damaged file gives a result or a clear error', () => {
  it('as a JSON atlas', () => {
    const texts = fc.oneof(...ATLASES.map(spoilt)).map((file) => JSON.stringify(file) ?? '');
    checkReader(fc.oneof(texts, mangled(JSON.stringify(ATLASES[0]))), parseAtlas);
  });

  it('as an XML atlas', () => checkReader(mangled(XML), parseAtlas));

  it('as a skin', () => {
    checkReader(spoilt(SKIN), (file) => {
      const skin = readSkin([{ data: toSkinData(file, expectClear), complain: expectClear }]);
      for (const piece of [undefined, 'fill'])
        skin.look({ styles: ['b'], states: ['hover'], piece });
    });
  });
});
