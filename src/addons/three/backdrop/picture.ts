import { type Camera, type Scene, WebGLRenderer } from 'three';
import { ORIGIN, type Size } from '../../../core/geometry/rect.js';
import type { Sprite } from '../../../core/paint/sprite.js';
import { HudError, watchContext } from '../../../elements/addon-kit.js';

/** A page gets only about sixteen WebGL contexts, so all its backdrops share one, which lasts. */
let shared: WebGLRenderer | undefined;
const users = new Set<Picture>();

function startRenderer(): WebGLRenderer {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { alpha: true, antialias: true });
  if (!context) {
    const remedy = 'Switch on hardware acceleration, or give it a background to show instead.';
    throw new HudError('renderer-failed', `this browser offers no WebGL 2. ${remedy}`);
  }
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.setClearAlpha(0);
  canvas.addEventListener('webglcontextrestored', () => {
    for (const picture of users) picture.onRestored();
  });
  return renderer;
}

/** The last rendering of one backdrop, on a canvas that any of the stage's renderers can draw. */
export class Picture {
  sprite: Sprite | undefined;
  #context: OffscreenCanvasRenderingContext2D | undefined;

  /** `onRestored` hears that a lost context is back, and that renderings were missed. */
  constructor(readonly onRestored: () => void) {}

  /** While the context is lost, the last rendering stays. Throws if there is no WebGL. */
  render(scene: Scene, camera: Camera, { width, height }: Size): void {
    // One that was lost while nothing used it may never be given back.
    if (users.size === 0 && shared?.getContext().isContextLost()) {
      shared.dispose();
      shared = undefined;
    }
    const renderer = (shared ??= startRenderer());
    users.add(this);
    if (renderer.getContext().isContextLost()) return;
    const source = renderer.domElement;
    if (source.width !== width || source.height !== height) renderer.setSize(width, height, false);
    renderer.render(scene, camera);
    const context = this.#contextFor({ width, height });
    context.clearRect(0, 0, width, height);
    context.drawImage(source, 0, 0);
  }

  /** The last picture to go leaves the context with a single pixel. */
  release(): void {
    this.sprite = this.#context = undefined;
    if (users.delete(this) && users.size === 0) shared?.setSize(1, 1, false);
  }

  #contextFor(size: Size): OffscreenCanvasRenderingContext2D {
    const { width, height } = size;
    if (this.#context && this.sprite?.width === width && this.sprite.height === height)
      return this.#context;
    const source = watchContext(new OffscreenCanvas(width, height), this.onRestored);
    const texture = { ...size, source, isLive: true, isAnnounced: true };
    this.sprite = { ...size, texture, frame: { ...ORIGIN, ...size } };
    return (this.#context = source.getContext('2d')!);
  }
}
