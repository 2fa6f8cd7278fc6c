import { expect } from 'chai';
import { pixelAt } from '../../src/addons/testing/index.js';
import '../../src/addons/three/index.js';
import { BLUE, CLEAR, cleanUpAfterEach, GREEN, RED } from '../support/scenario.js';
import { greenPicture, mountBackdrop, replacing } from './backdrop-support.js';
import { bytesOf, embedded, glbUrlOf, skinned, squares, textured, urlOf } from './gltf.js';

const WHITE = [255, 255, 255, 255];
/** What a development server gives for a file that it lacks. */
const PAGE = '<!doctype html>';

/** Mounts a file whose parts lie beside it in `/art/`, to which `/moved/scene.gltf` redirects. */
function mountParts(changes, src = '/art/scene.gltf') {
  const gltf = textured(squares(), 'maps/green%20grass.png');
  const [{ uri, byteLength }] = gltf.buffers;
  const files = {
    '/art/scene.gltf': JSON.stringify({ ...gltf, buffers: [{ uri: 'scene.bin', byteLength }] }),
    '/art/scene.bin': bytesOf(uri),
    '/art/maps/green%20grass.png': bytesOf(greenPicture()),
    ...changes,
  };
  const answer = async (_real, _window, asked) => {
    const url = asked.replace('/moved/scene.gltf', '/art/scene.gltf');
    const body = files[new URL(url).pathname];
    const response = new Response(body, { status: body ? 200 : 404 });
    return Object.defineProperty(response, 'url', { value: url });
  };
  return replacing(window, 'fetch', answer, () => mountBackdrop(`src="${src}"`));
}

/** Keeps the set of WebGL buffers that `work` has made and not deleted. */
function watchingBuffers(work) {
  const { prototype } = WebGL2RenderingContext;
  const live = new Set();
  const made = (real) => {
    const buffer = real();
    live.add(buffer);
    return buffer;
  };
  const deleted = (real, _context, buffer) => {
    live.delete(buffer);
    real();
  };
  return replacing(prototype, 'createBuffer', made, () =>
    replacing(prototype, 'deleteBuffer', deleted, () => work(live)),
  );
}

describe('the file of a backdrop', function () {
  this.timeout(60_000);
  cleanUpAfterEach();

  for (const src of ['/art/scene.gltf', '/moved/scene.gltf']) {
    it(`has its buffer and its image beside it, when asked for as ${src}`, async () => {
      const { stage, errors } = await mountParts({}, src);
      expect([await pixelAt(stage, 100, 50), errors]).to.eql([GREEN, []]);
    });
  }

  const [BUFFER, IMAGE] = ['/art/scene.bin', '/art/maps/green%20grass.png'];
  const BAD_PARTS = {
    'a missing buffer': [{ [BUFFER]: null }, 'load-failed', /scene\.bin.*404/, CLEAR],
    'a missing image': [{ [IMAGE]: null }, 'load-failed', /grass\.png.*404/, WHITE],
    'a page in the place of a buffer': [
      { [BUFFER]: PAGE },
      'invalid-model',
      /scene\.bin.*15 bytes/,
      CLEAR,
    ],
    'a page in the place of an image': [
      { [IMAGE]: PAGE },
      'invalid-model',
      /grass\.png.*decoded/,
      WHITE,
    ],
  };
  for (const [name, [changes, code, message, pixel]] of Object.entries(BAD_PARTS)) {
    it(`has ${name} reported by name`, async () => {
      const { stage, errors } = await mountParts(changes);
      expect(await pixelAt(stage, 100, 50)).to.eql(pixel);
      expect(errors.map((error) => error.code)).to.eql([code]);
      expect(errors[0].message).to.match(message);
    });
  }

  it('is drawn without an extension that it needs and three.js lacks, which is reported', async () => {
    const needed = ['KHR_materials_unlit', 'KHR_materials_pbrSpecularGlossiness'];
    const gltf = { ...squares(), extensionsUsed: needed, extensionsRequired: needed };
    const { stage, errors } = await mountBackdrop(`src="${urlOf(gltf)}"`);
    expect(await pixelAt(stage, 100, 50)).to.eql(RED);
    expect(errors.map(({ code }) => code)).to.eql(['invalid-model']);
    expect(errors[0].message).to.match(/needs.*pbrSpecularGlossiness/);
  });

  it('shows a skinned mesh that its bones carry into view', async () => {
    const { stage, errors } = await mountBackdrop(`src="${urlOf(skinned())}" camera="Side view"`);
    expect(await pixelAt(stage, 100, 50)).to.eql(CLEAR);
    stage.tick(500);
    expect([await pixelAt(stage, 100, 50), errors]).to.eql([RED, []]);
  });

  it('keeps the cameras of its default scene, among others', async () => {
    const gltf = { ...squares(), scene: 1, scenes: [{ nodes: [0, 2] }, { nodes: [1, 3] }] };
    const { stage, backdrop, errors } = await mountBackdrop(`src="${urlOf(gltf)}"`);
    expect(backdrop.cameras).to.eql(['Side view']);
    expect([await pixelAt(stage, 100, 50), errors]).to.eql([BLUE, []]);
  });

  it('has an orthographic camera, which keeps its height and squares square', async () => {
    const orthographic = { xmag: 1, ymag: 2.5, znear: 0.1, zfar: 100 };
    const gltf = { ...squares(), cameras: [{ type: 'orthographic', orthographic }] };
    Object.assign(gltf.nodes[1], { translation: [3, 0, -50] });
    const { stage } = await mountBackdrop(`src="${urlOf(gltf)}"`);
    const points = [
      [118, 32],
      [122, 50],
      [100, 28],
      [178, 32],
      [182, 50],
    ];
    const pixels = [];
    for (const [x, y] of points) pixels.push(await pixelAt(stage, x, y));
    expect(pixels).to.eql([RED, CLEAR, CLEAR, BLUE, CLEAR]);
  });

  it('has a camera that its animation moves', async () => {
    const gltf = squares({ moves: true });
    gltf.animations[0].channels[0].target.node = gltf.nodes.push({ children: [2] }) - 1;
    gltf.scenes[0].nodes = [0, 4];
    const { stage, backdrop } = await mountBackdrop(`src="${urlOf(gltf)}" camera="Front"`);
    stage.tick(500);
    expect([await pixelAt(stage, 75, 50), await pixelAt(stage, 100, 50)]).to.eql([RED, CLEAR]);
    expect(backdrop.pose.position).to.eql([2, 0, 5]);
  });

  it('is seen through a camera in transition, which can turn back', async () => {
    const { stage, backdrop, errors } = await mountBackdrop(
      `src="${urlOf(squares())}" camera="Front" transition="camera 400 linear"`,
    );
    backdrop.camera = 'Side view';
    await stage.settled;
    stage.tick(100);
    expect([await pixelAt(stage, 50, 50), backdrop.pose.position]).to.eql([RED, [5, 0, 5]]);
    backdrop.camera = 'position 0 0 5 fov 90';
    await stage.settled;
    stage.tick(200);
    expect([await pixelAt(stage, 75, 50), backdrop.pose.position]).to.eql([RED, [2.5, 0, 5]]);
    stage.tick(200);
    expect([backdrop.current('camera'), errors]).to.eql(['position 0 0 5 fov 90', []]);
  });

  it('is seen whole in a tall backdrop, when it has no camera', async () => {
    const gltf = { ...squares(), scenes: [{ nodes: [0] }] };
    const { stage } = await mountBackdrop(`src="${urlOf(gltf)}" width="40"`);
    const pixels = [];
    for (const x of [1, 20, 38]) pixels.push(await pixelAt(stage, x, 50));
    expect(pixels).to.eql([CLEAR, RED, CLEAR]);
  });

  it('has its buffers freed when another takes its place, and when it goes', async () => {
    const { stage, backdrop } = await mountBackdrop(`src="${urlOf(squares())}"`);
    await watchingBuffers(async (live) => {
      backdrop.src = urlOf(skinned());
      expect(await pixelAt(stage, 100, 50)).to.eql(RED);
      const first = [...live];
      expect(first).not.to.be.empty;
      backdrop.src = glbUrlOf(embedded(squares(), greenPicture()));
      expect(await pixelAt(stage, 100, 50)).to.eql(GREEN);
      expect(first.filter((buffer) => live.has(buffer))).to.have.length(0);
      backdrop.remove();
      await stage.settled;
      expect(live.size).to.equal(0);
    });
  });
});
