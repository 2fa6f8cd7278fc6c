import { CanvasRenderer } from '../../../browser/canvas/canvas-renderer.js';
import { restorationWatchers } from '../../../browser/canvas/context-loss.js';
import { readPixels } from '../../../browser/canvas/read-pixels.js';
import { DisplayList } from '../../../core/paint/display-list.js';
import { DrawItem } from '../../../core/paint/draw-item.js';
import { readPoses } from '../poses.js';
import type { Changes, Receipt, Update } from '../protocol.js';
import { AssetStore } from './asset-store.js';

/** The worker's copy of a stage's display list, and the canvas that shows it. */
export class Mirror {
  readonly #assets = new AssetStore();
  readonly #display = new DisplayList();
  readonly #items = new Map<number, DrawItem>();
  readonly #renderer: CanvasRenderer;
  /** A canvas that is resized goes blank, so that waits until there is something to draw. */
  #nextSize: Update['size'];
  #redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly canvas: OffscreenCanvas) {
    this.#renderer = new CanvasRenderer(canvas, () => this.#draw());
    restorationWatchers.add(() => this.#drawAgainSoon());
  }

  async apply(update: Update): Promise<Receipt> {
    const refusedFonts = await this.#assets.apply(update);
    this.#follow(update);
    this.#nextSize = update.size ?? this.#nextSize;
    if (refusedFonts.length > 0) return { refusedFonts };
    this.#draw();
    return { refusedFonts, pixels: update.wantsPixels ? readPixels(this.canvas) : undefined };
  }

  #follow({ commands, poses, clips, order }: Changes): void {
    const assets = this.#assets;
    for (const [id, sent] of commands) {
      this.#touch(id).commands = sent.map((command) => assets.command(command));
    }
    const ownClips = clips.map((clip) => assets.clip(clip));
    readPoses(poses, ownClips, (id) => this.#touch(id));
    if (!order) return;
    this.#display.reorder(Array.from(order, (id) => this.#items.get(id)!));
    for (const [id, { index }] of this.#items) if (index < 0) this.#items.delete(id);
  }

  #touch(id: number): DrawItem {
    let item = this.#items.get(id);
    if (!item) this.#items.set(id, (item = new DrawItem()));
    this.#display.touch(item);
    return item;
  }

  /** Canvases come back by the hundred, and one drawing serves them all. */
  #drawAgainSoon(): void {
    this.#renderer.invalidate();
    clearTimeout(this.#redraw);
    this.#redraw = setTimeout(() => this.#draw());
  }

  #draw(): void {
    if (this.#nextSize) {
      this.#renderer.resize(this.#nextSize);
      this.#renderer.invalidate();
      this.#nextSize = undefined;
    }
    this.#renderer.draw(this.#display.takeFrame());
  }
}
