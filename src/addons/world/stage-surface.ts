import type { Size } from '../../core/geometry/rect.js';
import { parseResolution } from '../../core/values/points.js';
import { trackLoad } from '../../elements/addon-kit.js';
import type { StageRuntime } from '../../elements/runtime/stage-runtime.js';
import type { HudStage } from '../../elements/stage/hud-stage.js';
import { parkStage } from './park-stage.js';
import { showCursor } from './shared-cursor.js';
import { type SurfaceMap, type SurfacePoint, SurfacePointers } from './surface-pointers.js';

export interface SurfaceOptions extends SurfaceMap {
  /** The game's canvas, on which the player points. */
  readonly canvas: HTMLElement;
  /** The picture's size in CSS pixels, before the pixel ratio. The stage's `resolution` by default. */
  readonly size?: Size | undefined;
  /** Hears that `source` has new pixels, and perhaps a new size or identity. */
  onChange?(): void;
}

/** The size of a stage's picture. Throws if the stage cannot be put in a world. */
export function sizeInWorld(stage: HudStage, size: Size | undefined): Size {
  const runtime = (stage as Partial<HudStage> | null)?.services?.runtime;
  if (!runtime) throw new TypeError('Expected a <hud-stage>. Import "hudlit" before using it.');
  if (runtime.input.pointerSource.projection)
    throw new Error('This stage is already in a world. Call dispose() on what holds it.');
  const chosen = size ?? (stage.resolution ? parseResolution(stage.resolution) : undefined);
  if (chosen && chosen.width > 0 && chosen.height > 0) return chosen;
  throw new RangeError('A stage in a world needs a resolution, or a size of {width, height}.');
}

/**
 * Takes a stage off the screen, and offers its picture as a texture for any engine. The page's
 * pointers then reach it through `locate`; keys and gamepads arrive as they did.
 */
export class StageSurface {
  readonly #runtime: StageRuntime;
  readonly #pointers: SurfacePointers;
  readonly #unpark: () => void;
  #version = 0;
  #isDisposed = false;
  /** Whether the game had made the stage inert itself, before it was disabled. */
  #wasInert = false;
  /** A worker's canvas shows its pixels at some later moment, so they are fetched and copied. */
  #copy: HTMLCanvasElement | undefined;
  #isCopying = false;
  #drawings = 0;

  constructor(
    readonly stage: HudStage,
    private readonly options: SurfaceOptions,
  ) {
    const size = sizeInWorld(stage, options.size);
    if (!(options.canvas instanceof HTMLElement) || typeof options.locate !== 'function')
      throw new TypeError("A stage in a world needs the game's canvas, and locate(x, y).");
    const { runtime } = stage.services;
    this.#runtime = runtime;
    this.#pointers = new SurfacePointers(runtime, options.canvas, options);
    this.#unpark = parkStage(stage, size);
    runtime.input.pointerSource.reset();
    runtime.input.pointerSource.projection = this.#pointers;
    runtime.observers.add(this.#onFrame);
    runtime.view.invalidate();
    stage.repaint();
  }

  /** The canvas to upload. Read it after each change, since it may be replaced. */
  get source(): HTMLCanvasElement {
    if (this.stage.activeRenderer !== 'worker') return this.stage.canvas;
    return (this.#copy ??= document.createElement('canvas'));
  }

  /** Goes up whenever `source` has new pixels, and only then. */
  get version(): number {
    return this.#version;
  }

  /** While it is false, the stage is inert: pointers, keys and gamepads pass it by. */
  get enabled(): boolean {
    return this.#pointers.isEnabled;
  }

  set enabled(isEnabled: boolean) {
    if (isEnabled === this.enabled || this.#isDisposed) return;
    this.#pointers.isEnabled = isEnabled;
    if (!isEnabled) this.#wasInert = this.stage.inert;
    this.stage.inert = !isEnabled || this.#wasInert;
    if (isEnabled) return;
    this.#runtime.input.pointerSource.reset();
    this.#runtime.input.held.releaseAll();
    this.#runtime.input.focusing.page.release();
  }

  /** Looks again under pointers that are at rest. Call it when the camera or the surface has moved. */
  update(): void {
    if (this.#isDisposed) return;
    this.#runtime.update();
    this.#runtime.input.refresh(false);
    this.#showCursor();
  }

  /**
   * Moves a pointer of the game's own, such as a crosshair or a hand, to a point or off the picture.
   * Returns whether the stage has it: it holds its press, or would take one.
   */
  aim(point: SurfacePoint | null, isPressed = false, pointer = 0): boolean {
    if (!Number.isInteger(pointer) || pointer < 0)
      throw new RangeError(`aim() numbers its pointers from 0, not ${String(pointer)}.`);
    return !this.#isDisposed && this.#pointers.aim(pointer, point, isPressed);
  }

  /** Puts the stage back on the screen. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.enabled = true;
    this.#isDisposed = true;
    const { input, observers, view } = this.#runtime;
    input.pointerSource.reset();
    input.pointerSource.projection = undefined;
    observers.delete(this.#onFrame);
    this.#showCursor();
    this.#unpark();
    view.invalidate();
  }

  readonly #onFrame = (): void => {
    this.#showCursor();
    if (this.stage.stats.damage === 0) return;
    this.#drawings++;
    if (this.stage.activeRenderer !== 'worker') this.#changed();
    else if (!this.#isCopying) trackLoad(this.stage, this.#copyFromWorker().catch(reportError));
  };

  async #copyFromWorker(): Promise<void> {
    const drawing = this.#drawings;
    this.#isCopying = true;
    const pixels = await this.stage.snapshot().finally(() => (this.#isCopying = false));
    if (this.#isDisposed || this.stage.activeRenderer !== 'worker') return;
    const { source } = this;
    const { width, height } = pixels;
    if (source.width !== width || source.height !== height)
      Object.assign(source, { width, height });
    source.getContext('2d')?.putImageData(pixels, 0, 0);
    // Frames that came meanwhile are fetched as one. `settled` never waits for an animation.
    const next = drawing < this.#drawings && this.#copyFromWorker().catch(reportError);
    this.#changed();
    if (!this.#runtime.pipeline.isAnimating) await next;
  }

  #changed(): void {
    this.#version++;
    this.options.onChange?.();
  }

  #showCursor(): void {
    showCursor(this.options.canvas, this, this.#runtime.input.pointers.cursor);
  }
}
