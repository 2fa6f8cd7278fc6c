import { expect } from 'chai';
import { countStalePixels, pixelAt, pixelOf } from '../../src/addons/testing/index.js';
import '../../src/addons/three/index.js';
import '../../src/addons/webgl/index.js';
import '../../src/addons/worker/index.js';
import { countGlWork } from '../renderers/gl-spy.js';
import {
  BLUE,
  CLEAR,
  cleanUpAfterEach,
  GREEN,
  nextFrame,
  RED,
  until,
} from '../support/scenario.js';
import { greenPicture, mountBackdrop, replacing } from './backdrop-support.js';
import { glbUrlOf, squares, textured, urlOf } from './gltf.js';

const STILL = urlOf(squares());
const MOVING = urlOf(squares({ moves: true }));

/** What `work` gives, and the WebGL contexts that it drew on. */
async function contextsUsedBy(work) {
  const contexts = new Set();
  const note = (real, context) => contexts.add(context) && real();
  const result = await replacing(WebGL2RenderingContext.prototype, 'drawArrays', note, work);
  return { ...result, contexts: [...contexts] };
}

/** Whether a stage on its own clock comes to rest. `stats` is a new object in each frame. */
async function isIdle(stage) {
  await stage.settled;
  await nextFrame();
  await nextFrame();
  const { stats } = stage;
  await nextFrame();
  await nextFrame();
  return stage.stats === stats;
}

const rounded = (pose) =>
  JSON.parse(
    JSON.stringify(pose, (_key, value) =>
      typeof value === 'number' ? Math.round(value * 100) / 100 : value,
    ),
  );

describe('a backdrop', function () {
  this.timeout(30_000);
  cleanUpAfterEach();

  for (const renderer of ['canvas', 'webgl', 'worker']) {
    it(`plays behind its siblings by the stage's clock, on the ${renderer} renderer`, async () => {
      const beside =
        '<hud-panel x="100" y="40" width="20" height="8" radius="0" background="lime"></hud-panel>';
      const { stage, errors } = await mountBackdrop(`src="${MOVING}"`, { beside, renderer });
      expect(stage.activeRenderer).to.equal(renderer);
      expect(await pixelAt(stage, 95, 55)).to.eql(RED);
      expect(await pixelAt(stage, 105, 44)).to.eql(GREEN);
      expect(await pixelAt(stage, 125, 55)).to.eql(CLEAR);
      stage.tick(500);
      expect(await pixelAt(stage, 95, 55)).to.eql(CLEAR);
      expect(await pixelAt(stage, 125, 55)).to.eql(RED);
      expect(await countStalePixels(stage)).to.equal(0);
      stage.tick(500);
      expect(await pixelAt(stage, 95, 55), 'it loops').to.eql(RED);
      expect(stage.hitTest(95, 55)).to.equal(null);
      expect(errors).to.eql([]);
    });
  }

  it('reads a binary file, and textures', async () => {
    const { stage } = await mountBackdrop(`src="${glbUrlOf(textured(squares(), greenPicture()))}"`);
    expect(await pixelAt(stage, 100, 50)).to.eql(GREEN);
  });

  it('looks through a camera of the file, or from a written pose', async () => {
    const { stage, backdrop, errors } = await mountBackdrop(`src="${STILL}" camera="Side view"`);
    expect(backdrop.cameras).to.eql(['Front', 'Side view']);
    expect(await pixelAt(stage, 100, 50)).to.eql(BLUE);
    expect(rounded(backdrop.pose)).to.eql({ position: [20, 0, 5], target: [20, 0, 0], fov: 90 });
    const named = await stage.snapshot();

    backdrop.camera = backdrop.pose;
    expect(backdrop.camera).to.equal('position 20 0 5 target 20 0 0 fov 90');
    await stage.settled;
    expect((await stage.snapshot()).data).to.eql(named.data);

    backdrop.setAttribute('camera', 'position 0 0 2');
    expect(await pixelAt(stage, 100, 2)).to.eql(RED);
    expect(backdrop.pose).to.eql({ position: [0, 0, 2], target: [0, 0, 0], fov: 45 });
    expect(errors).to.eql([]);
  });

  it('keeps its picture until the next file has come, and takes new names as that one’s', async () => {
    const { stage, backdrop, errors } = await mountBackdrop(`src="${STILL}"`);
    const next = squares();
    next.nodes[3].name = 'Other';
    Object.assign(backdrop, { src: urlOf(next), camera: 'Other' });
    stage.tick(16);
    expect([backdrop.pose, backdrop.cameras]).to.eql([null, []]);
    expect(pixelOf(await stage.snapshot(), 100, 50)).to.eql(RED);
    expect([await pixelAt(stage, 100, 50), errors]).to.eql([BLUE, []]);
    backdrop.removeAttribute('src');
    expect(await pixelAt(stage, 100, 50)).to.eql(CLEAR);
  });

  it('frames and lights a file that has no camera and no lamp', async () => {
    const gltf = squares();
    gltf.scenes[0].nodes = [0];
    gltf.materials[0].extensions = undefined;
    const { stage, backdrop } = await mountBackdrop(`src="${urlOf(gltf)}"`);
    const [red, , blue, alpha] = await pixelAt(stage, 100, 50);
    expect([red - blue > 80, alpha]).to.eql([true, 255]);
    expect(await pixelAt(stage, 100, 2)).to.eql(CLEAR);
    expect(backdrop.cameras).to.eql([]);
  });

  it('has its camera moved by a clip, between poses and names alike', async () => {
    const inside = `<hud-clip autoplay><hud-track property="camera">
      <hud-key at="0" value="position 0 0 9 fov 30"></hud-key>
      <hud-key at="100" value="position 0 0 7 fov 50"></hud-key>
      <hud-key at="200" value="Side view"></hud-key>
      <hud-key at="300" value="Front"></hud-key>
    </hud-track></hud-clip>`;
    const { stage, backdrop, errors } = await mountBackdrop(`src="${STILL}"`, { inside });
    stage.tick(50);
    expect(backdrop.current('camera')).to.equal('position 0 0 8 target 0 0 0 fov 40');
    stage.tick(100);
    expect(rounded(backdrop.pose)).to.eql({ position: [10, 0, 6], target: [10, 0, 0], fov: 70 });
    stage.tick(125);
    expect(backdrop.current('camera')).to.equal('25% Side view + 75% Front');
    expect(await pixelAt(stage, 50, 50)).to.eql(RED);
    expect([backdrop.camera, errors]).to.eql(['auto', []]);
  });

  it('renders again at the new size when only the stage’s scale changes', async () => {
    const { stage } = await mountBackdrop(`src="${STILL}"`, { resolution: '200x100' });
    Object.assign(stage.style, { width: '800px', height: '400px' });
    expect(await pixelAt(stage, 360, 200)).to.eql(RED);
    expect(await pixelAt(stage, 359, 200)).to.eql(CLEAR);
  });

  it('asks for no frames while it is still or hidden', async () => {
    const { stage, backdrop, get } = await mountBackdrop(`src="${STILL}"`, { clock: 'auto' });
    expect(await isIdle(stage), 'a still file').to.equal(true);
    backdrop.src = MOVING;
    const stillers = [
      [backdrop, 'hidden', ''],
      [get('scene'), 'hidden', ''],
      [backdrop, 'animation', 'none'],
      [backdrop, 'x', '5000'],
      [stage, 'motion', 'reduced'],
      [stage, 'hidden', ''],
    ];
    for (const [element, name, value] of stillers) {
      expect(await isIdle(stage), `before ${name}`).to.equal(false);
      element.setAttribute(name, value);
      expect(await isIdle(stage), `${element.localName} ${name}`).to.equal(true);
      element.removeAttribute(name);
    }
    expect(await isIdle(stage)).to.equal(false);
  });

  it('lets no time pass while it is hidden', async () => {
    const { stage, backdrop } = await mountBackdrop(`src="${MOVING}" animation="Slide"`);
    expect(backdrop.animations).to.eql(['Slide']);
    backdrop.hidden = true;
    stage.tick(500);
    backdrop.hidden = false;
    expect(await pixelAt(stage, 95, 50)).to.eql(RED);
    stage.tick(500);
    expect(await pixelAt(stage, 125, 50)).to.eql(RED);
  });

  it('shares one context, frees a file that it drops, and keeps one pixel when none is left', async () => {
    const src = urlOf(textured(squares(), greenPicture()));
    const { stage, backdrop, get, contexts } = await contextsUsedBy(() =>
      mountBackdrop(`src="${src}"`, {
        beside: `<hud-backdrop id="other" src="${STILL}"></hud-backdrop>`,
      }),
    );
    expect(contexts).to.have.length(1);
    const { textures } = await countGlWork(async () => {
      backdrop.remove();
      await stage.settled;
    });
    expect(textures).to.equal(-1);
    get('scene').append(get('other'));
    expect(await pixelAt(stage, 100, 50), 'one that is moved').to.eql(RED);
    expect(contexts[0].drawingBufferWidth).to.equal(200);
    stage.remove();
    await until(() => contexts[0].drawingBufferWidth === 1);
    document.body.append(stage);
    expect(await pixelAt(stage, 100, 50), 'one that returns').to.eql(RED);
  });

  it('keeps its picture while the context is lost, and then catches up', async () => {
    const { stage, backdrop, contexts } = await contextsUsedBy(() =>
      mountBackdrop(`src="${STILL}"`),
    );
    const [context] = contexts;
    const switcher = context.getExtension('WEBGL_lose_context');
    const lost = new Promise((resolve) =>
      context.canvas.addEventListener('webglcontextlost', resolve),
    );
    switcher.loseContext();
    await lost;
    backdrop.camera = 'Side view';
    expect(await pixelAt(stage, 100, 50)).to.eql(RED);
    await nextFrame();
    switcher.restoreContext();
    await until(async () => (await pixelAt(stage, 100, 50))[2] === 255);
  });

  it('says so where there is no WebGL, and shows its background', async () => {
    const earlier = await contextsUsedBy(() => mountBackdrop(`src="${STILL}"`));
    earlier.stage.remove();
    earlier.contexts[0].getExtension('WEBGL_lose_context').loseContext();
    const { stage, errors } = await replacing(
      HTMLCanvasElement.prototype,
      'getContext',
      (real, _canvas, kind) => (kind === 'webgl2' ? null : real()),
      () => mountBackdrop(`src="${MOVING}" background="blue"`),
    );
    expect(errors.map(({ code }) => code)).to.eql(['renderer-failed']);
    expect(errors[0].message).to.match(/hud-backdrop.*no WebGL 2/);
    expect(await pixelAt(stage, 100, 50)).to.eql(BLUE);
  });

  const fileOf = (changes) => `src="${urlOf({ ...squares(), ...changes })}"`;
  const MISTAKES = {
    'a missing file': ['src="/test/three/absent.gltf"', 'load-failed', /absent.gltf.*404/, CLEAR],
    'another kind of file': ['src="/LICENSE"', 'invalid-model', /cannot be read as glTF/, CLEAR],
    'an old version': [
      fileOf({ asset: { version: '1.0' } }),
      'invalid-model',
      /Unsupported/,
      CLEAR,
    ],
    'no scene': [fileOf({ scenes: undefined }), 'invalid-model', /no scene/, CLEAR],
    compression: [
      fileOf({ extensionsUsed: ['KHR_draco_mesh_compression'] }),
      'invalid-model',
      /compressed with KHR_draco/,
      CLEAR,
    ],
    'a missing buffer': [
      fileOf({ buffers: [{ uri: 'absent.bin' }] }),
      'load-failed',
      /absent.bin/,
      CLEAR,
    ],
    'a broken texture': [
      `src="${urlOf(textured(squares(), 'data:image/png;base64,AAAA'))}"`,
      'invalid-model',
      /image 0/,
      [255, 255, 255, 255],
    ],
    'an unknown camera': [
      `src="${STILL}" camera="Side veiw"`,
      'invalid-value',
      /no camera.*Side view/,
      RED,
    ],
    'half a pose': [`src="${STILL}" camera="position 1 2"`, 'invalid-value', /a pose such as/, RED],
    'bare numbers': [`src="${STILL}" camera="1 2 3"`, 'invalid-value', /a pose such as/, RED],
    'a flat lens': [
      `src="${STILL}" camera="position 1 2 3 fov 0"`,
      'invalid-value',
      /fov from/,
      RED,
    ],
    'an unknown animation': [
      `src="${MOVING}" animation="Slid"`,
      'invalid-value',
      /no animation.*Slide/,
      RED,
    ],
  };
  for (const [name, [attributes, code, message, pixel]] of Object.entries(MISTAKES)) {
    it(`reports ${name} once`, async () => {
      const { stage, errors } = await mountBackdrop(attributes);
      stage.repaint();
      expect(await pixelAt(stage, 100, 50)).to.eql(pixel);
      expect(errors.map((error) => error.code)).to.eql([code]);
      expect(errors[0].message).to.match(message);
    });
  }
});
