import { expect } from 'chai';
import { mountScene, pixelAt, pixelOf, unmountStages } from '../../src/addons/testing/index.js';
import { artOf, canvasOf, drawnOn, imageOf, mountImage, QUAD } from './support.js';

function svgUrl(attributes) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><rect width="1" height="2" fill="white"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function sizeOf({ bounds }) {
  return [bounds.width, bounds.height];
}

describe('an image', () => {
  afterEach(unmountStages);

  it('shows at its own size once the stage has settled', async () => {
    const { stage, image, errors } = await mountImage(`src="${QUAD}"`);
    expect(await drawnOn(stage, 5, 5)).to.equal('rrgg. rrgg. bbyy. bbyy. .....');
    expect(sizeOf(image)).to.deep.equal([4, 4]);
    expect(errors).to.deep.equal([]);
  });

  it('keeps its shape when only one side is given', async () => {
    const { image } = await mountImage(`src="${imageOf('rg')}" width="40"`);
    expect(sizeOf(image)).to.deep.equal([40, 20]);
    Object.assign(image, { width: 'auto', height: 30 });
    expect(sizeOf(image)).to.deep.equal([60, 30]);
  });

  for (const [where, outer, own, size] of [
    ['with a height in %', 'panel height="100"', 'height="30%"', [60, 30]],
    ['with a width in %', 'panel width="100"', 'width="30%"', [30, 15]],
    ['under max-width', 'panel', 'max-width="2"', [2, 1]],
    ['under a max-height in %', 'panel height="100"', 'max-height="1%"', [2, 1]],
    ['over min-height', 'panel', 'min-height="10"', [20, 10]],
    ['between side docks', 'panel width="80"', 'x="0" dock-right="parent.right"', [80, 40]],
    ['between end docks', 'panel height="80"', 'y="0" dock-bottom="parent.bottom"', [160, 80]],
    ['stretched by a column', 'stack width="80"', '', [80, 40]],
    ['stretched by a row', 'stack direction="row" height="50"', '', [100, 50]],
    ['with a height in % of a row', 'stack direction="row" height="50"', 'height="50%"', [50, 25]],
    [
      'with a height in % of a cell',
      'grid rows="40" justify-items="start"',
      'height="50%"',
      [40, 20],
    ],
  ]) {
    it(`keeps its shape ${where}, but not once it is tiled`, async () => {
      const { get, errors } = await mountScene(
        `<hud-${outer}><hud-image id="image" src="${imageOf('rrgg rrgg')}" ${own}></hud-image>`,
      );
      expect([sizeOf(get('image')), errors]).to.deep.equal([size, []]);
      get('image').mode = 'tile';
      expect(sizeOf(get('image'))).not.to.deep.equal(size);
    });
  }

  for (const [mode, expected] of Object.entries({
    stretch: 'rrrggg bbbyyy',
    contain: '..rg.. ..by..',
    tile: 'rgrgrg bybyby',
  })) {
    it(`fills its box in the mode ${mode}`, async () => {
      const box = `width="6" height="2" sampling="nearest" mode="${mode}"`;
      const { stage } = await mountImage(`src="${imageOf('rg by')}" ${box}`);
      expect(await artOf(stage, 6, 2)).to.equal(expected);
    });
  }

  it('is cropped to its box in the mode cover', async () => {
    const box = 'width="4" height="2" sampling="nearest" mode="COVER"';
    const { stage } = await mountImage(`src="${imageOf('ww rg ww')}" ${box}`);
    expect(await artOf(stage, 5, 3)).to.equal('rrgg. rrgg. .....');
  });

  it('is smooth unless its sampling is nearest', async () => {
    const { stage, image } = await mountImage(`src="${imageOf('rb')}" width="8"`);
    expect(await artOf(stage, 8)).to.include('?');
    image.sampling = 'nearest';
    expect(await artOf(stage, 8)).to.equal('rrrrbbbb');
  });

  it('shows the part that uv names, with no trace of the rest', async () => {
    const { stage, image } = await mountImage(`src="${QUAD}" uv="0.5 0 0.5 0.5"`);
    expect(sizeOf(image)).to.deep.equal([2, 2]);
    image.width = 12;
    expect(await artOf(stage, 12, 12)).to.match(/^[g ]+$/);
    Object.assign(image, { width: 'auto', uv: [-0.25, 0.25, 1, 0.5] });
    expect(await artOf(stage, 5, 2)).to.equal('grrg. ybby.');
  });

  it('swaps the colours of its palette, in that image alone', async () => {
    const { stage } = await mountScene(`
      <hud-image src="${QUAD}" palette="red rgb(0, 0, 255), blue white, yellow transparent"></hud-image>
      <hud-image src="${QUAD}" x="4"></hud-image>`);
    expect(await artOf(stage, 8, 3)).to.equal('bbggrrgg bbggrrgg ww..bbyy');
  });

  it('is multiplied by its tint, with no fringe where it is see-through', async () => {
    const canvas = canvasOf('y.');
    const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#00000080' });
    context.fillRect(1, 0, 1, 1);
    const { stage } = await mountImage(`src="${canvas.toDataURL()}" tint="cyan"`);
    expect(await artOf(stage, 1)).to.equal('g');
    expect(await pixelAt(stage, 1, 0)).to.deep.equal([0, 0, 0, 128]);
  });

  it('is cut to its radius', async () => {
    const { stage } = await mountImage(`src="${imageOf('r')}" width="40" radius="50%"`);
    expect(await pixelAt(stage, 2, 2)).to.deep.equal([0, 0, 0, 0]);
    expect(await pixelAt(stage, 20, 2)).to.deep.equal([255, 0, 0, 255]);
  });

  for (const root of ['width="2" height="2"', 'viewBox="0 0 2 2"']) {
    it(`draws an SVG with ${root} sharp at any size, tinted too`, async () => {
      const { stage, image } = await mountImage(`src="${svgUrl(root)}" width="600" height="600"`);
      expect(await artOf(stage, 302)).to.equal(`${'w'.repeat(300)}..`);
      image.tint = 'red';
      expect(await artOf(stage, 302)).to.equal(`${'r'.repeat(300)}..`);
    });
  }

  it('reports a file that is missing once, and recovers with another', async () => {
    const { stage, image, errors } = await mountImage('src="data:,nothing"');
    image.width = 4;
    await stage.settled;
    expect(errors.map(({ code }) => code)).to.deep.equal(['load-failed']);
    expect(errors[0].message).to.include('<hud-image id="image">').and.include('nothing');
    image.src = QUAD;
    expect(await artOf(stage, 4)).to.equal('rrgg');
    image.src = undefined;
    expect(await artOf(stage, 4)).to.equal('....');
  });

  it('shows the last src that it was given, whichever arrives first', async () => {
    const { stage, image } = await mountImage(`src="${QUAD}"`);
    image.src = imageOf('wwkw');
    stage.tick();
    image.src = QUAD;
    expect(await artOf(stage, 4)).to.equal('rrgg');
  });

  it('reports a wrong slice, uv or palette, and draws without it', async () => {
    const wrong = 'slice="wide" uv="0 0 2" palette="red"';
    const { stage, errors } = await mountImage(`src="${QUAD}" ${wrong}`);
    expect(errors.map(({ code }) => code)).to.deep.equal(Array(3).fill('invalid-value'));
    expect(await artOf(stage, 4)).to.equal('rrgg');
  });

  it('is an image to a screen reader only when it has a name', async () => {
    const { stage, image } = await mountImage(`src="${QUAD}"`);
    expect(image.getAttribute('role')).to.equal(null);
    image.ariaLabel = 'Map';
    await stage.settled;
    expect(image.getAttribute('role')).to.equal('img');
  });
});

describe('a nine-slice', () => {
  afterEach(unmountStages);

  const FRAME = 'rrggrr rrggrr bbyybb bbyybb rrggrr rrggrr';

  it('keeps four insets and stretches the rest, with no colour bleeding', async () => {
    const box = 'slice="1 2 2 1" width="8" height="6"';
    const { stage } = await mountImage(`src="${imageOf('rgrr bybb rgrr rgrr')}" ${box}`);
    expect(await artOf(stage, 8, 6)).to.equal(
      'rgggggrr byyyyybb byyyyybb byyyyybb rgggggrr rgggggrr',
    );
  });

  it('crops the last tile of a tiled border', async () => {
    const box = 'slice="1" mode="tile" width="9" height="3"';
    const { stage } = await mountImage(`src="${imageOf('kgbyk krrrk kgbyk')}" ${box}`);
    expect(await artOf(stage, 10, 3)).to.equal('kgbygbygk. krrrrrrrk. kgbygbygk.');
  });

  it('shrinks its corners in a box too small for them, and fills one whose insets meet', async () => {
    const { stage, image } = await mountImage(`src="${QUAD}" slice="2" width="2" height="2"`);
    expect(await artOf(stage, 3, 2)).to.equal('rg. by.');
    Object.assign(image, { width: 9, height: 9 });
    expect(await artOf(stage, 9, 9)).to.match(/^[rgby ]+$/);
  });

  for (const mode of ['stretch', 'tile']) {
    for (const pose of ['scale="1.37"', 'scale="1.37" rotation="17"', 'scale="1.37 1.11"']) {
      it(`has no hairlines with ${pose} in the mode ${mode}`, async () => {
        const box = `slice="25" mode="${mode}" x="100.3" y="100.6" width="115" height="75" ${pose}`;
        const art = imageOf(Array(57).fill('w'.repeat(57)).join(' '));
        const { stage } = await mountImage(`src="${art}" ${box}`);
        const picture = await stage.snapshot();
        const across = Array.from({ length: 120 }, (_, step) => pixelOf(picture, 98 + step, 138));
        const down = Array.from({ length: 70 }, (_, step) => pixelOf(picture, 158, 103 + step));
        expect(new Set([...across, ...down].map(String))).to.deep.equal(
          new Set(['255,255,255,255']),
        );
      });
    }
  }

  for (const [scale, thickness] of [
    [1, 2],
    [1.37, 3],
    [3, 6],
  ]) {
    it(`keeps every side of a 115×25 pixel-art frame ${thickness} thick at scale ${scale}`, async () => {
      const box = `slice="2" sampling="nearest" x="1.4" width="115" height="25" pivot="top-left"`;
      const { stage } = await mountImage(`src="${imageOf(FRAME)}" ${box} scale="${scale}"`);
      const rows = (await artOf(stage, 360, 80)).split(' ');
      expect(rows[12]).to.match(new RegExp(`^\\.+b{${thickness}}y+b{${thickness}}\\.+$`));
      const column = rows.map((row) => row[50]).join('');
      expect(column).to.match(new RegExp(`^g{${thickness}}y+g{${thickness}}\\.+$`));
    });
  }
});
