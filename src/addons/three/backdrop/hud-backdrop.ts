import type { Animation, Animator } from '../../../core/animation/animator.js';
import { isEmpty, type Size } from '../../../core/geometry/rect.js';
import { WHOLE_PICTURE } from '../../../core/paint/image-style.js';
import type { Painter } from '../../../core/paint/painter.js';
import { isShown } from '../../../core/tree/ancestry.js';
import type { AutoLength } from '../../../core/values/length.js';
import { numberType, sizeType } from '../../../core/values/types.js';
import {
  CORE,
  hudProperty,
  HudWidget,
  inContext,
  isMotionReduced,
  motionWatchers,
  quote,
  resolveUrl,
  retryWhenOnline,
  trackLoad,
} from '../../../elements/addon-kit.js';
import { pictureSemantics, type Semantics } from '../../../elements/base/semantics.js';
import type { Scope } from '../../../elements/scope/scope.js';
import { type CameraPose, cameraType } from './camera-pose.js';
import { AUTO_CAMERA } from './cameras.js';
import { loadGltf } from './load-gltf.js';
import { ALL_ANIMATIONS, Model } from './model.js';
import { Picture } from './picture.js';

const STRETCHED = {
  mode: 'stretch',
  sampling: 'smooth',
  slice: undefined,
  palette: undefined,
} as const;
/** In pixels. A larger backdrop is rendered at this size and stretched. */
const LONGEST_SIDE = 4096;

/**
 * Draws a glTF scene behind its scene, on the stage's clock. It only animates and draws.
 *
 * @tag hud-backdrop
 */
export class HudBackdrop extends HudWidget {
  static override styleNames = ['backdrop'];

  /** The URL of a `.gltf` or `.glb` file. */
  @hudProperty({ affects: 'none' }) src: string | undefined;
  /** The name of one of the file's cameras, or a pose: `position 0 2 6 target 0 1 0 fov 45`. */
  @hudProperty({ type: cameraType, initial: AUTO_CAMERA }) camera!: string;
  /** The name of the file's animation that loops, or `all`, or `none`. */
  @hudProperty({ initial: ALL_ANIMATIONS }) animation!: string;
  /** Units or `%`. It fills its parent by default. */
  @hudProperty({ type: sizeType, affects: 'place', initial: '100%' }) declare width: AutoLength;
  /** Units or `%`. It fills its parent by default. */
  @hudProperty({ type: sizeType, affects: 'place', initial: '100%' }) declare height: AutoLength;
  /** Its place in the draw order. By default it is behind its siblings, wherever it is written. */
  @hudProperty({ type: numberType, affects: 'order', initial: -1000 }) declare z: number;

  readonly #picture = new Picture(() => this.#redraw());
  readonly #followSource = { run: () => this.#load() };
  readonly #onMotionSetting = (): void => this.requestPaint();
  readonly #clock: Animation = { advance: (deltaMs) => this.#advance(deltaMs) };
  #animator: Animator | undefined;
  #model: Model | undefined;
  /** The `src` that the model came from. */
  #modelSrc: string | undefined;
  #file: { readonly key: string; readonly loading: AbortController } | undefined;
  /** What the picture was rendered for. It is blank once the scene has changed. */
  #rendered = '';
  #pixelsPerUnit = 0;

  constructor() {
    super();
    // A stage that grows only poses its widgets again, and posing asks each for its mask.
    this[CORE].node.mask = () => {
      if (this.#stageScale !== this.#pixelsPerUnit) this.requestPaint();
      return undefined;
    };
  }

  /** The pose in effect, whichever way `camera` gives it. It is `null` until the file has loaded. */
  get pose(): CameraPose | null {
    const { box } = this[CORE].node;
    const aspect = isEmpty(box) ? 1 : box.width / box.height;
    return this.#followSettings()?.cameras.poseOf(this.#shown.camera, aspect) ?? null;
  }

  /** The names of the file's cameras. It is empty until the file has loaded. */
  get cameras(): readonly string[] {
    return [...(this.#currentModel?.cameras.names ?? [])];
  }

  /** The names of the file's animations. It is empty until the file has loaded. */
  get animations(): readonly string[] {
    return this.#currentModel?.clips.map(({ name }) => name) ?? [];
  }

  protected override get semantics(): Semantics {
    return pictureSemantics(this);
  }

  get #shown(): this {
    return this[CORE].values.current as unknown as this;
  }

  /** While the next file loads, `camera` and `animation` are meant for that one. */
  get #currentModel(): Model | undefined {
    return this.#shown.src?.trim() === this.#modelSrc ? this.#model : undefined;
  }

  get #stageScale(): number {
    return this[CORE].node.scene?.pipeline.rootPose.matrix.a ?? 0;
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'src') this[CORE].schedule(this.#followSource);
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    if (this[CORE].scope.scene) motionWatchers.add(this.#onMotionSetting);
    else motionWatchers.delete(this.#onMotionSetting);
    this.#rest();
    this.requestPaint();
    // It is put off, so that a backdrop that is only being moved keeps its file.
    this[CORE].schedule(this.#followSource);
  }

  protected override paint(painter: Painter): void {
    this.#rest();
    this.#pixelsPerUnit = this.#stageScale;
    const { bounds, look } = painter;
    if (isEmpty(bounds)) return;
    const model = this.#followSettings();
    if (model) this[CORE].attempt('drawing its scene', () => this.#play(model, bounds));
    const { sprite } = this.#picture;
    if (sprite) painter.image(sprite, bounds, STRETCHED, look.radius, WHOLE_PICTURE);
  }

  /** Brings the picture up to date, and keeps time running for as long as it moves. */
  #play(model: Model, size: Size): void {
    const pixels = this.#pixelsFor(size);
    const { camera, animation } = this.#shown;
    const view = JSON.stringify([pixels, camera, animation]);
    if (view !== this.#rendered) {
      const lens = model.cameras.cameraFor(camera, size.width / size.height);
      this.#picture.render(model.scene, lens, pixels);
      this.#rendered = view;
    }
    if (!model.isMoving || isMotionReduced(this)) return;
    this.#animator = this[CORE].node.scene?.animator;
    this.#animator?.add(this.#clock);
  }

  #followSettings(): Model | undefined {
    const { camera, animation } = this.#shown;
    const model = this.#currentModel;
    this[CORE].attempt('animation', () => model?.play(animation || ALL_ANIMATIONS));
    this[CORE].attempt('camera', () => model?.cameras.check(camera));
    return model;
  }

  #pixelsFor({ width, height }: Size): Size {
    const scale = Math.min(this.#pixelsPerUnit, LONGEST_SIDE / Math.max(width, height));
    const side = (units: number): number => Math.max(1, Math.round(units * scale));
    return { width: side(width), height: side(height) };
  }

  #advance(deltaMs: number): void {
    const { node } = this[CORE];
    // Painting starts the clock again.
    if (node.isCulled || !isShown(node)) {
      this.#rest();
      this.requestPaint();
    } else if (deltaMs > 0) {
      this.#model?.advance(deltaMs);
      this.#redraw();
    }
  }

  #rest(): void {
    this.#animator?.remove(this.#clock);
    this.#animator = undefined;
  }

  #redraw(): void {
    this.#rendered = '';
    this.requestPaint();
  }

  #load(): void {
    const core = this[CORE];
    const src = core.scope.scene ? this.#shown.src?.trim() : undefined;
    const key = src && `${src} ${this.baseURI}`;
    if (key === this.#file?.key) return;
    this.#file?.loading.abort();
    this.#file = undefined;
    if (!src || !key) {
      this.#show(undefined);
      return;
    }
    const loading = new AbortController();
    const { signal } = loading;
    this.#file = { key, loading };
    const report = (thrown: unknown): void => {
      if (signal.aborted) return;
      const error = inContext(`src=${quote(src)}`, thrown);
      core.report(error);
      if (error.code === 'load-failed') retryWhenOnline(this, () => this.#retry(loading));
    };
    const read = async (): Promise<Model> =>
      new Model(await loadGltf({ url: resolveUrl(src, this.baseURI), signal, report }));
    const arrive = (model: Model | undefined): void => {
      if (signal.aborted) model?.dispose();
      else this.#show(model, src);
    };
    const fail = (thrown: unknown): void => {
      report(thrown);
      arrive(undefined);
    };
    trackLoad(this, read().then(arrive, fail));
  }

  #retry(failed: AbortController): void {
    if (this.#file?.loading !== failed) return;
    this.#file = undefined;
    this.#load();
  }

  #show(model: Model | undefined, src?: string): void {
    this.#model?.dispose();
    this.#model = model;
    this.#modelSrc = src;
    if (!model) this.#picture.release();
    this.#rest();
    this.#redraw();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-backdrop': HudBackdrop;
  }
}
