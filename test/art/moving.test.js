import { expect } from 'chai';
import { mountScene, unmountStages } from '../../src/addons/testing/index.js';
import { CORE } from '../../src/elements/base/declarations.js';
import { artOf, canvasOf, drawnOn, frame, imageOf, mountImage } from './support.js';

function sheetWith(tag) {
  const frames = [100, 200, 100].map((duration, x) => ({
    filename: `${x}`,
    ...frame(x, 0, 1, 1, { duration }),
  }));
  const frameTags = [{ name: 'go', from: 0, to: 2, ...tag }];
  return { frames, animations: { list: ['2', '0'] }, meta: { image: imageOf('rgb'), frameTags } };
}

function mountWith(tag, content = '<hud-image id="image" src="fx#go"></hud-image>') {
  const skin = JSON.stringify({ atlases: { fx: sheetWith(tag) }, styles: { fx: { image: 'go' } } });
  return mountScene(`<hud-skin data='${skin}'></hud-skin>${content}`);
}

/** The first pixel now and after each tenth of a second. */
async function film(stage, length) {
  let seen = '';
  while (seen.length < length) {
    seen += await drawnOn(stage, 1);
    stage.tick(100);
  }
  return seen;
}

function wantsFrames(widget) {
  const { pipeline } = widget[CORE].scope.stage;
  return pipeline.isAnimating || pipeline.isDirty;
}

describe('a frame tag', () => {
  afterEach(unmountStages);

  for (const [tag, expected] of [
    [{}, 'rggbrggbrg'],
    [{ direction: 'reverse' }, 'bggrbggrbg'],
    [{ direction: 'PingPong' }, 'rggbggrggb'],
    [{ direction: 'pingpong_reverse' }, 'bggrggbggr'],
    [{ repeat: '2' }, 'rggbrggbbb'],
    [{ direction: 'pingpong', repeat: '2' }, 'rggbggrrrr'],
  ]) {
    it(`plays ${JSON.stringify(tag)} by the times of its frames`, async () => {
      const { stage, get } = await mountWith(tag);
      expect(await film(stage, 10)).to.equal(expected);
      expect(wantsFrames(get('image'))).to.equal(!tag.repeat);
    });
  }

  it('paints only when its frame changes', async () => {
    const { stage } = await mountWith({});
    const paints = [60, 30, 30].map((delta) => (stage.tick(delta), stage.stats.paints));
    expect(paints).to.deep.equal([0, 0, 1]);
  });

  it('starts afresh when it is named again, as does a list of frames', async () => {
    const { stage, get } = await mountWith({ repeat: 1 });
    stage.tick(1000);
    get('image').src = 'fx#list';
    await stage.settled;
    expect(await film(stage, 4)).to.equal('brbr');
    get('image').src = 'fx#go';
    await stage.settled;
    expect(await film(stage, 4)).to.equal('rggb');
  });

  it("plays as a style's image", async () => {
    const { stage } = await mountWith({}, '<hud-stack look="fx" width="9" height="9"></hud-stack>');
    expect(await film(stage, 5)).to.equal('rggbr');
  });
});

describe('a live source', () => {
  afterEach(unmountStages);

  it("follows a canvas's pixels and its size", async () => {
    const canvas = canvasOf('rg');
    const { stage, image } = await mountImage('tint="yellow"');
    image.source = canvas;
    expect(await artOf(stage, 3)).to.equal('rg.');
    canvas.width = 3;
    canvas.getContext('2d').drawImage(canvasOf('wwr'), 0, 0);
    stage.tick(16);
    expect(await artOf(stage, 4)).to.equal('yyr.');
    canvas.width = 0;
    stage.tick(16);
    expect(await artOf(stage, 4)).to.equal('....');
  });

  it('shows a video, named by its id', async () => {
    const canvas = canvasOf(Array(16).fill('k'.repeat(16)).join(' '));
    const video = Object.assign(document.createElement('video'), { id: 'clip', muted: true });
    document.body.append(video);
    const { stage, image } = await mountImage('source="clip"');
    video.srcObject = canvas.captureStream();
    canvas.getContext('2d').fillRect(0, 0, 16, 16);
    await video.play();
    stage.tick(16);
    expect(await artOf(stage, 17)).to.equal(`${'k'.repeat(16)}.`);
    expect(image.bounds.width).to.equal(16);
    video.remove();
  });

  for (const [how, change, undo] of [
    ['its parent is hidden', { hidden: true }, { hidden: false }],
    ['it is out of view', { x: 5000 }, { x: 0 }],
  ]) {
    it(`keeps frames running, but not while ${how}`, async () => {
      const { stage, get } = await mountScene(
        '<hud-stack id="box"><hud-image id="image"></hud-image></hud-stack>',
      );
      const states = [];
      get('image').source = canvasOf('r');
      for (const values of [{}, change, undo]) {
        Object.assign(get('box'), values);
        stage.tick(16);
        stage.tick(16);
        states.push(wantsFrames(get('box')));
      }
      get('image').remove();
      stage.tick(16);
      expect([...states, wantsFrames(get('box'))]).to.deep.equal([true, false, true, false]);
    });
  }
});
