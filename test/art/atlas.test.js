import { expect } from 'chai';
import { mountScene, unmountStages } from '../../src/addons/testing/index.js';
import {
  artOf,
  frame,
  imageOf,
  mountImage,
  quadAtlas,
  serveFiles,
  stopServing,
  utf16,
} from './support.js';

/** `rg by kw` among white neighbours: upright at 1,1, and turned clockwise at 4,1. */
const PAGE = 'wwwwwwww wrgwkbrw wbywwygw wkwwwwww wwwwwwww';
const TRIM = { spriteSourceSize: { x: 1, y: 2, w: 2, h: 3 }, sourceSize: { w: 4, h: 5 } };
const TRIMMED = '.... .... .rg. .by. .kw.';

async function mountFrame(name, descriptor, attributes = '') {
  const { url } = serveFiles({ '$.atlas': descriptor });
  return mountImage(`src="${url('$.atlas')}#${name}" ${attributes}`);
}

describe('an atlas', () => {
  afterEach(unmountStages);
  afterEach(stopServing);

  const meta = () => ({ image: imageOf(PAGE) });
  const turned = frame(4, 1, 2, 3, { rotated: true, ...TRIM });
  const xml = (attributes) =>
    `<?xml version="1.0"?><TextureAtlas imagePath="${imageOf(PAGE)}">
      <SubTexture name="a.png" ${attributes} frameX="-1" frameY="-2" frameWidth="4" frameHeight="5"/>
    </TextureAtlas>`;
  const FORMS = {
    'a hash': () => ({ frames: { 'a.png': frame(1, 1, 2, 3, TRIM) }, meta: meta() }),
    'an array, rotated': () => ({ frames: [{ filename: 'a', ...turned }], meta: meta() }),
    "Phaser's form": () => ({
      textures: [
        { image: 'quad.png', frames: [{ filename: 'b', ...frame(0, 0, 1, 1) }] },
        { ...meta(), frames: [{ filename: 'a.png', ...turned }] },
      ],
    }),
    'Sparrow XML': () => xml('x="1" y="1" width="2" height="3"'),
    'Starling XML, rotated': () => xml('x="4" y="1" width="3" height="2" rotated="TRUE"'),
    'XML in UTF-16 with CRLF': () =>
      utf16(xml('X="1" Y="1" Width="2" Height="3"').replaceAll('\n', '\r\n')),
    'JSON with a mark, a comment and a trailing comma': () =>
      `\ufeff// packed\r\n${JSON.stringify({ frames: { a: turned }, meta: meta() }).slice(0, -1)},}`,
  };
  for (const [form, descriptor] of Object.entries(FORMS)) {
    it(`gives the same trimmed frame as ${form}, with or without an extension`, async () => {
      const { stage, image, errors } = await mountFrame('a', descriptor());
      expect(errors).to.deep.equal([]);
      expect(await artOf(stage, 4, 5)).to.equal(TRIMMED);
      image.src += '.png';
      expect(await artOf(stage, 4, 5)).to.equal(TRIMMED);
      expect(image.bounds).to.include({ width: 4, height: 5 });
    });
  }

  it('keeps the neighbours of a frame out of it when it is enlarged', async () => {
    const { stage } = await mountFrame('red', quadAtlas(), 'width="15"');
    expect(await artOf(stage, 15, 15)).to.match(/^[r ]+$/);
  });

  it('divides sizes by its scale', async () => {
    const { image } = await mountFrame('red', quadAtlas({ scale: '0.5' }));
    expect(image.bounds).to.include({ width: 4, height: 4 });
  });

  const box = frame(0, 0, 4, 4);
  const center = { x: 2, y: 1, w: 1, h: 2 };
  const slices = [{ name: 'box', keys: [{ frame: 0, bounds: box.frame, center }] }];
  for (const [form, [frames, more]] of Object.entries({
    borders: [{ box: { ...box, borders: { left: 2, top: 1, right: 1, bottom: 1 } } }],
    scale9Borders: [{ box: { ...box, scale9Borders: center } }],
    'an Aseprite slice': [{ whole: frame(0, 0, 5, 4) }, { slices }],
  })) {
    it(`nine-slices a frame by ${form}, unless the image says otherwise`, async () => {
      const descriptor = { frames, meta: { image: imageOf('rrgbw kkykw kkykw rrgbw'), ...more } };
      const size = 'width="8" height="4" sampling="nearest"';
      const { stage, image } = await mountFrame('box', descriptor, size);
      expect(await artOf(stage, 8, 2)).to.equal('rrgggggb kkyyyyyk');
      image.slice = 'none';
      expect(await artOf(stage, 8)).to.equal('rrrrggbb');
    });
  }

  it('finds a frame in any sheet of a multipack, and fetches each file once', async () => {
    const { url, requests } = serveFiles({
      '$-0.json': quadAtlas({ related_multi_packs: ['$-1.json'] }),
      '$-1.json': {
        frames: { white: frame(0, 0, 1, 1) },
        meta: { image: imageOf('w'), related_multi_packs: ['$-0.json'] },
      },
    });
    const { stage } = await mountScene(`
      <hud-image src="${url('$-0.json')}#white"></hud-image>
      <hud-image src="${url('$-0.json')}#blue" x="1"></hud-image>
      <hud-image src="${url('$-1.json')}#red" x="3"></hud-image>`);
    expect(await artOf(stage, 5)).to.equal('wbbrr');
    expect(requests).to.have.members(['$-0.json', '$-1.json']);
  });

  it('takes the image with its own name when the one that it names is absent', async () => {
    const { url } = serveFiles({ 'quad.json': quadAtlas({ image: 'absent.png' }) });
    const { stage, errors } = await mountImage(`src="${url('quad.json')}#blue"`);
    expect(await artOf(stage, 2)).to.equal('bb');
    expect(errors).to.deep.equal([]);
  });

  it("finds an image that is named by its path on the artist's disk", async () => {
    const { stage, errors } = await mountFrame('blue', quadAtlas({ image: 'C:\\Art\\quad.png' }));
    expect([await artOf(stage, 2), errors]).to.deep.equal(['bb', []]);
  });

  it('finds a frame by its name as typed and as a URL escapes it', async () => {
    const frames = { 'épée 1': frame(0, 0, 2, 2), '100%': frame(2, 0, 2, 2) };
    for (const [name, art] of Object.entries({ '%C3%A9p%C3%A9e%201': 'rr', '100%': 'gg' })) {
      const { stage } = await mountFrame(name, { ...quadAtlas(), frames });
      expect(await artOf(stage, 2)).to.equal(art);
    }
  });

  it('says so when its image is named in its place', async () => {
    const { errors } = await mountImage('src="sheet.png#red"');
    expect(errors.map(({ code }) => code)).to.deep.equal(['invalid-atlas']);
    expect(errors[0].message).to.include('"sheet.png" is an image');
  });

  const withFrame = (red) => ({ frames: { red }, meta: { image: 'quad.png' } });
  for (const [fault, descriptor, code, words] of [
    ['a missing frame', { ...quadAtlas(), frames: { rod: box } }, 'unknown-sprite', 'mean "rod"'],
    ['a 404', undefined, 'load-failed', '404'],
    ['an absent image', quadAtlas({ image: 'absent.png' }), 'load-failed', 'absent.png'],
    ['broken JSON', '{\n"frames" {', 'invalid-json', 'line 2'],
    ['broken XML', '<TextureAtlas>\n<a></TextureAtlas>', 'invalid-atlas', 'line 2'],
    ['a wrong number', withFrame(frame(0, 0, 'wide', 1)), 'invalid-atlas', 'frames.red.frame.w'],
    ['a frame off its image', withFrame(frame(3, 3, 2, 2)), 'invalid-atlas', '4×4'],
    ['a file past 32 MB', new Uint8Array(33 * 2 ** 20), 'limit-exceeded', '32 MB'],
  ]) {
    it(`reports ${fault} once, with the file and the place`, async () => {
      const { errors } = await mountFrame('red', descriptor);
      expect(errors.map((error) => error.code)).to.deep.equal([code]);
      expect(errors[0].message).to.include('.atlas').and.include(words);
    });
  }
});

describe('the store Assets', () => {
  afterEach(unmountStages);
  afterEach(stopServing);

  it('rises to 1 as files arrive, and can be bound', async () => {
    const slow = Promise.withResolvers();
    const { url } = serveFiles({ '$-fast.json': quadAtlas(), '$-slow.json': slow.promise });
    const { stage, get } = await mountScene(`
      <hud-slider id="bar" max="1" bind-value="Assets:progress"></hud-slider>
      <hud-image id="fast"></hud-image><hud-image id="slow"></hud-image>`);
    const assets = stage.stores.get('Assets');
    const seen = [];
    const halfway = Promise.withResolvers();
    const stop = assets.subscribe('progress', (progress) => {
      seen.push(progress);
      if (progress > 0) halfway.resolve();
    });
    get('fast').src = `${url('$-fast.json')}#red`;
    get('slow').src = `${url('$-slow.json')}#red`;
    stage.tick();
    await halfway.promise;
    stage.tick();
    expect(get('bar').value).to.be.above(0).and.below(1);
    expect(assets.get('loading')).to.equal(true);
    slow.resolve(quadAtlas());
    await stage.settled;
    stop();
    expect(get('bar').value).to.equal(1);
    expect(assets.get('loading')).to.equal(false);
    expect(seen).to.deep.equal(seen.toSorted());
  });
});
