import { isEmpty, type Rect, type Size } from '../../core/geometry/rect.js';
import type { Frame } from '../../core/paint/display-list.js';
import type { DrawItem } from '../../core/paint/draw-item.js';
import { mergeRects } from '../../elements/addon-kit.js';
import { AtlasFull } from './atlas.js';
import { Batches } from './batches.js';
import { Mesh } from './mesh.js';
import { Records } from './records.js';
import { Stamps } from './stamps.js';

/** What was drawn roughly is drawn exactly once it has been still for this many frames. */
const STILL_FRAMES = 3;

/** Keeps each showing item's quads on the GPU, and draws again where they have changed. */
export class RetainedPicture {
  readonly #records: Records;
  readonly #stamps: Stamps;
  readonly #batches: Batches;
  readonly #meshes = new Map<DrawItem, Mesh>();
  /** The items that are drawn roughly, and for how many frames each has been still. */
  readonly #rough = new Map<DrawItem, number>();
  #isBlank = true;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.#records = new Records(gl);
    this.#stamps = new Stamps(gl);
    this.#batches = new Batches(gl, this.#stamps.atlas);
  }

  get isStale(): boolean {
    return this.#isBlank || this.#rough.size > 0;
  }

  invalidate(): void {
    this.#isBlank = true;
  }

  /** Returns how many rectangles it drew again. */
  draw(frame: Frame, canvas: Size): number {
    if (!this.isStale && frame.changed.length === 0) return 0;
    const damage = this.#update(frame);
    this.#stamps.upload();
    this.#records.upload();
    if (!damage) this.#checkSize(canvas);

    const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
    const rects = damage ? mergeRects(damage) : [whole];
    for (const rect of rects) {
      this.#batches.startPatch(rect);
      for (const item of frame.itemsIn(rect)) this.#meshes.get(item)?.queue(this.#batches);
    }
    this.#batches.draw(canvas);
    return rects.length;
  }

  /** Brings the meshes up to date. Gives the pixels that have changed, or nothing if all have. */
  #update(frame: Frame): readonly Rect[] | undefined {
    for (;;) {
      try {
        if (!this.#isBlank) return this.#updateChanged(frame);
        this.#updateAll(frame.items);
        return undefined;
      } catch (thrown) {
        if (!(thrown instanceof AtlasFull)) throw thrown;
        // Starting afresh packs what is in use tightly. If that is not enough, it must grow.
        this.#stamps.atlas.makeRoom(this.#isBlank);
        this.#isBlank = true;
      }
    }
  }

  #updateAll(items: readonly DrawItem[]): void {
    this.#meshes.clear();
    this.#rough.clear();
    this.#records.clear();
    this.#stamps.clear();
    for (const item of items) this.#updateItem(item);
    this.#isBlank = false;
  }

  #updateChanged({ changed, damage }: Frame): readonly Rect[] {
    for (const item of changed) this.#updateItem(item);
    if (this.#rough.size === 0) return damage;
    const rested: Rect[] = [];
    for (const [item, frames] of this.#rough) {
      this.#rough.set(item, frames + 1);
      if (frames < STILL_FRAMES) continue;
      this.#rough.delete(item);
      this.#meshes.get(item)!.sharpen(item);
      rested.push(item.bounds);
    }
    return [...damage, ...rested];
  }

  #updateItem(item: DrawItem): void {
    let mesh = this.#meshes.get(item);
    if (isEmpty(item.bounds)) {
      mesh?.release();
      this.#meshes.delete(item);
      this.#rough.delete(item);
      return;
    }
    if (!mesh) this.#meshes.set(item, (mesh = new Mesh(this.#records, this.#stamps)));
    mesh.update(item);
    if (mesh.isRough) this.#rough.set(item, 0);
    else if (this.#rough.size > 0) this.#rough.delete(item);
  }

  #checkSize({ width, height }: Size): void {
    const { drawingBufferWidth, drawingBufferHeight } = this.gl;
    const fits = width === drawingBufferWidth && height === drawingBufferHeight;
    if (fits && Math.max(width, height) <= this.#stamps.largestSide) return;
    throw new RangeError(`The GPU cannot draw on ${width} by ${height} pixels.`);
  }
}
