import { isUpright, largestScale, type Matrix, transformRect } from '../../core/geometry/matrix.js';
import {
  isEmpty,
  ORIGIN,
  type Rect,
  roundOut,
  sameRect,
  type Size,
  snapToPixels,
} from '../../core/geometry/rect.js';
import type { ImageCommand } from '../../core/paint/commands.js';
import { bandsOf } from '../../core/paint/image-layout.js';
import type { Texture } from '../../core/paint/sprite.js';
import { clamp } from '../../core/support/basics.js';
import type { Rgba } from '../../core/values/color.js';
import { copyOf } from './image-copies.js';
import type { Context2D, Pen } from './pen.js';
import { recolor } from './recolor.js';

/** An image larger than this, in device pixels, is too dear to scale again for each change. */
const LARGEST_WHOLE_AREA = 32_768;
const LONGEST_COPY = 4096;

function copySize(width: number, height: number): Size {
  const side = (length: number): number => clamp(Math.round(length), 1, LONGEST_COPY);
  return { width: side(width), height: side(height) };
}

function isWhole({ width, height }: Texture, part: Rect): boolean {
  return sameRect(part, { ...ORIGIN, width, height });
}

function keyOf({ frame, palette }: ImageCommand, part: Rect, tint: Rgba | undefined): string {
  return [Object.values(frame), Object.values(part), tint, palette].join(' ');
}

/** Whole pixels of a texture, recoloured and apart, so that smoothing cannot reach their neighbours. */
function cutOut(image: ImageCommand, part: Rect, size: Size, tint?: Rgba): OffscreenCanvas {
  const { texture, frame, palette } = image;
  return copyOf(texture, keyOf(image, part, tint), size, (context) => {
    const tinted = tint && texture.tinted?.(tint);
    const source = (tinted ?? texture.source) as CanvasImageSource;
    context.scale(size.width / part.width, size.height / part.height);
    context.translate(-part.x, -part.y);
    const { x, y, width, height } = frame;
    // What lies past the frame's right or bottom wraps round.
    for (let left = x; left < part.x + part.width; left += width) {
      for (let top = y; top < part.y + part.height; top += height) {
        // An SVG without a size of its own has no source pixels to name.
        if (isWhole(texture, frame)) context.drawImage(source, left, top, width, height);
        else context.drawImage(source, x, y, width, height, left, top, width, height);
      }
    }
    if (!tinted && (tint ?? palette)) recolor(context, palette, tint);
  });
}

/** Stretches part of a texture over `to`, which has `scale` pixels to each of its units. */
function stretch(
  context: Context2D,
  image: ImageCommand,
  from: Rect,
  to: Rect,
  tint: Rgba | undefined,
  scale = 1,
): void {
  const { texture, palette } = image;
  const { x, y, width, height } = to;
  context.imageSmoothingEnabled = image.isSmooth;
  context.imageSmoothingQuality = 'medium';
  if (!tint && !palette && isWhole(texture, from)) {
    context.drawImage(texture.source as CanvasImageSource, x, y, width, height);
  } else {
    const part = roundOut(from);
    const size = texture.isVector
      ? copySize(
          (part.width * width * scale) / from.width,
          (part.height * height * scale) / from.height,
        )
      : part;
    const [across, down] = [size.width / part.width, size.height / part.height];
    const [left, top] = [(from.x - part.x) * across, (from.y - part.y) * down];
    const copy = cutOut(image, part, size, tint);
    context.drawImage(
      copy,
      left,
      top,
      from.width * across,
      from.height * down,
      x,
      y,
      width,
      height,
    );
  }
  // Left as they are, these would change how the next picture is blended, even a plain copy.
  context.imageSmoothingEnabled = true;
  context.imageSmoothingQuality = 'low';
}

/** Draws an image's patches over whole pixels. A tile is scaled once, then repeated exactly. */
function drawPatches(
  context: Context2D,
  image: ImageCommand,
  target: Rect,
  scale: number,
  tint: Rgba | undefined,
): void {
  const [columns, rows] = bandsOf(image, target, scale);
  for (const column of columns) {
    for (const row of rows) {
      const from = {
        x: column.from,
        y: row.from,
        width: column.fromLength,
        height: row.fromLength,
      };
      const [x, y] = [target.x + column.to, target.y + row.to];
      const tile = { ...ORIGIN, width: column.period, height: row.period };
      if (tile.width === column.length && tile.height === row.length) {
        stretch(context, image, from, { ...tile, x, y }, tint);
        continue;
      }
      const key = `tile ${String(image.isSmooth)} ${keyOf(image, from, tint)}`;
      const copy = copyOf(image.texture, key, copySize(tile.width, tile.height), (own) =>
        stretch(own, image, from, tile, tint),
      );
      context.save();
      context.translate(x, y);
      context.fillStyle = context.createPattern(copy, 'repeat')!;
      context.fillRect(0, 0, column.length, row.length);
      context.restore();
    }
  }
}

const wholeKeys = new WeakMap<ImageCommand, string>();

/** Writing a key costs as much as drawing does, so a command keeps its own. */
function wholeKey(image: ImageCommand): string {
  let key = wholeKeys.get(image);
  if (key) return key;
  const { from, density, slice, tiles, isSmooth } = image;
  key = `whole ${JSON.stringify([isSmooth, density, slice, tiles])} ${keyOf(image, from, undefined)}`;
  wholeKeys.set(image, key);
  return key;
}

/** The whole image at a size in pixels, in one piece. */
function assemble(image: ImageCommand, size: Size, scale: number, tint?: Rgba): OffscreenCanvas {
  const { texture, slice, tiles } = image;
  const key = `${wholeKey(image)} ${slice || tiles ? scale : ''} ${tint?.join() ?? ''}`;
  return copyOf(texture, key, size, (own) =>
    drawPatches(own, image, { ...size, ...ORIGIN }, scale, tint),
  );
}

/** Whether an image is drawn by copying pixels one to one, which is the same under any clip. */
export function isCopied({ ink, texture, slice }: ImageCommand, matrix: Matrix): boolean {
  if (!isUpright(matrix) || texture.isLive) return false;
  const [width, height] = [ink.width * matrix.a, ink.height * matrix.a];
  // One copy is much cheaper than nine stretches.
  const isDear = !!slice || width * height > LARGEST_WHOLE_AREA;
  return isDear && Math.max(width, height) <= LONGEST_COPY;
}

export function drawImage(pen: Pen, image: ImageCommand, matrix: Matrix): void {
  const { context, tint } = pen;
  const { ink } = image;
  // A canvas may have been emptied, or a bitmap closed, since the command was made.
  if (isEmpty(image.texture)) return;
  const upright = isUpright(matrix);
  const scale = largestScale(matrix);
  pen.setMatrix(upright ? undefined : matrix);
  if (upright) {
    const pixels = snapToPixels(transformRect(matrix, ink));
    if (!isCopied(image, matrix)) drawPatches(context, image, pixels, scale, tint);
    else context.drawImage(assemble(image, pixels, scale, tint), pixels.x, pixels.y);
  } else if (image.slice || image.tiles) {
    // Slanted patches would each be smoothed at their edges, and show seams.
    const detail = Math.min(scale, LONGEST_COPY / Math.max(ink.width, ink.height));
    const whole = assemble(image, copySize(ink.width * detail, ink.height * detail), detail, tint);
    context.imageSmoothingEnabled = image.isSmooth;
    context.drawImage(whole, ink.x, ink.y, ink.width, ink.height);
    context.imageSmoothingEnabled = true;
  } else {
    stretch(context, image, image.from, ink, tint, scale);
  }
}
