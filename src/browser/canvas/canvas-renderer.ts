import { encloses, isEmpty, type Size } from '../../core/geometry/rect.js';
import type { Frame } from '../../core/paint/display-list.js';
import { type Clip, type DrawItem, pixelsOf } from '../../core/paint/draw-item.js';
import type { StageRenderer } from '../stage-renderer.js';
import { type Clipper, clipNatively, commandClip, isAlphaClip, shapedClips } from './clips.js';
import { type Patch, patchOf, planDamage } from './damage.js';
import { drawCommand } from './draw-command.js';
import { needsOwnClip } from './indivisible.js';
import { type Context2D, Pen } from './pen.js';
import { readPixels } from './read-pixels.js';

/** Draws an item through the pictures among `clips`. `draw` draws it without them. */
export type AlphaMasker = (
  pen: Pen,
  item: DrawItem,
  clips: readonly Clip[],
  draw: (pen: Pen) => void,
) => void;

let alphaMasker: AlphaMasker | undefined;

/** Whoever makes a mask from a picture brings this, so that a page without one loads none of it. */
export function setAlphaMasker(masker: AlphaMasker): void {
  alphaMasker = masker;
}

let clipper = clipNatively;

/** For a canvas whose own clips are jagged. */
export function setClipper(replacement: Clipper): void {
  clipper = replacement;
}

function drawCommands(pen: Pen, { commands, pose, bounds }: DrawItem): void {
  for (const command of commands) {
    const isFenced = needsOwnClip(command, pose);
    if (!command.clip && !isFenced) {
      drawCommand(pen, command, pose.matrix);
      continue;
    }
    const clip = command.clip ? commandClip(command.clip, pose) : pose.clip;
    const open = isFenced ? pixelsOf(command.ink, { ...pose, clip }) : clip.bounds;
    if (isEmpty(open)) continue;
    const shaped = shapedClips(clip, bounds, pose.clip);
    clipper(pen, shaped, open, bounds, (own) => drawCommand(own, command, pose.matrix));
  }
}

/** Whether an item reaches a side of its masks' bounds, where they may have cut it. */
function meetsMask({ bounds, pose: { clip } }: DrawItem): boolean {
  const { x, y, width, height } = clip.bounds;
  return !encloses({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 }, bounds);
}

function drawClipped(pen: Pen, item: DrawItem, shaped: readonly Clip[] | undefined): void {
  const { clip, opacity, tint } = item.pose;
  pen.tint = tint;
  pen.setOpacity(opacity);
  if (!shaped) drawCommands(pen, item);
  else clipper(pen, shaped, clip.bounds, item.bounds, (own) => drawCommands(own, item));
}

/** Neighbours that only one square mask cuts, such as a list's rows, share one clip. */
function drawItems(pen: Pen, items: readonly DrawItem[]): void {
  let shared: Clip | undefined;
  for (const item of items) {
    const { clip } = item.pose;
    const shaped = clip.outer && shapedClips(clip, item.bounds);
    const isSquare = shaped?.length === 0;
    if (shared && !(isSquare && shared === clip)) {
      pen.restore();
      shared = undefined;
    }
    if (isSquare && !shared && meetsMask(item)) {
      pen.save();
      pen.clipTo(clip.bounds);
      shared = clip;
    }
    if (shaped?.some(isAlphaClip))
      alphaMasker?.(pen, item, shaped, (own) => drawClipped(own, item, shaped));
    else drawClipped(pen, item, isSquare ? undefined : shaped);
  }
  if (shared) pen.restore();
}

/** Draws on a 2D canvas, and only where the picture has changed. */
export class CanvasRenderer implements StageRenderer {
  /** Kept, because in a worker Firefox throws if it is asked again. */
  #context: Context2D | undefined;
  #pen: Pen | undefined;
  #isBlank = true;

  /** `onLost` hears that the browser has dropped the pixels, and a frame is needed. */
  constructor(
    private readonly canvas: HTMLCanvasElement | OffscreenCanvas,
    onLost: () => void,
  ) {
    canvas.addEventListener('contextrestored', () => {
      this.#pen = undefined;
      this.invalidate();
      onLost();
    });
  }

  get isStale(): boolean {
    return this.#isBlank && !isEmpty(this.canvas);
  }

  resize({ width, height }: Size): void {
    const { canvas } = this;
    if (canvas.width === width && canvas.height === height) return;
    canvas.width = width;
    canvas.height = height;
    this.#pen = undefined;
    this.invalidate();
  }

  invalidate(): void {
    this.#isBlank = true;
  }

  draw(frame: Frame): number {
    const whole = { x: 0, y: 0, width: this.canvas.width, height: this.canvas.height };
    if (isEmpty(whole)) return 0;
    const patches = this.#isBlank ? [patchOf(whole, frame)] : planDamage(frame, whole);
    this.#isBlank = false;
    for (const patch of patches) this.#redraw(patch);
    return patches.length;
  }

  snapshot(): Promise<ImageData> {
    return Promise.resolve(readPixels(this.canvas));
  }

  #redraw({ rect, items }: Patch): void {
    this.#context ??= this.canvas.getContext('2d') as Context2D;
    const pen = (this.#pen ??= new Pen(this.#context));
    // Without a clip there is no restore, so the font and the colour need not be set again.
    const needsClip = !items.every((item) => encloses(rect, item.bounds));
    if (needsClip) {
      pen.save();
      pen.clipTo(rect);
    }
    pen.setMatrix(undefined);
    pen.context.clearRect(rect.x, rect.y, rect.width, rect.height);
    drawItems(pen, items);
    if (needsClip) pen.restore();
  }
}
