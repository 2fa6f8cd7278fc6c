import { type Edges, NO_EDGES, type Rect, type Size } from '../geometry/rect.js';
import type { ImageCommand, ImageShader, LocalClip } from './commands.js';
import type { ImageStyle } from './image-style.js';
import type { Sprite } from './sprite.js';

export interface ShadedStyle extends ImageStyle {
  readonly shader?: ImageShader | undefined;
}

function centered(outer: Rect, width: number, height: number): Rect {
  const x = outer.x + (outer.width - width) / 2;
  return { x, y: outer.y + (outer.height - height) / 2, width, height };
}

/** The largest rectangle of a shape that fits in the middle of another. */
function fitted(shape: Size, outer: Rect): Rect {
  const scale = Math.min(outer.width / shape.width, outer.height / shape.height);
  return centered(outer, shape.width * scale, shape.height * scale);
}

function hasInsets({ top, right, bottom, left }: Edges): boolean {
  return top + right + bottom + left > 0;
}

/** The command that fills `rect` with the part `uv` of a sprite. */
export function imageCommand(
  sprite: Sprite,
  rect: Rect,
  style: ShadedStyle,
  uv: Rect,
  clip: LocalClip | undefined,
): ImageCommand {
  const { texture, frame } = sprite;
  const { mode, palette, sampling, shader } = style;
  const part = {
    x: frame.x + (uv.x - Math.floor(uv.x)) * frame.width,
    y: frame.y + (uv.y - Math.floor(uv.y)) * frame.height,
    width: uv.width * frame.width,
    height: uv.height * frame.height,
  };
  // Insets that came with the picture give way to a mode that keeps its shape.
  const keepsShape = mode === 'contain' || mode === 'cover';
  const insets = style.slice ?? (keepsShape ? undefined : sprite.slice) ?? NO_EDGES;
  const slice = hasInsets(insets) ? insets : undefined;
  return {
    kind: 'image',
    ink: mode === 'contain' && !slice ? fitted(part, rect) : rect,
    clip,
    texture,
    frame,
    from: mode === 'cover' && !slice ? fitted(rect, part) : part,
    density: frame.width / sprite.width,
    slice,
    tiles: mode === 'tile',
    palette: palette?.length ? palette : undefined,
    isSmooth: sampling === 'smooth',
    shader,
  };
}

/** One row or one column of an image's patches. */
export interface Band {
  /** Its start and its length in the texture. */
  readonly from: number;
  readonly fromLength: number;
  /** Its start and its length in whole pixels of the target. */
  readonly to: number;
  readonly length: number;
  /** The length of one copy, which is `length` unless it is tiled. */
  readonly period: number;
}

/**
 * Cuts an image into columns and rows for a target of whole pixels, with `scale` pixels to a unit.
 * Neighbours share their edges exactly, and equal insets come out equally thick.
 */
export function bandsOf(image: ImageCommand, target: Size, scale: number): [Band[], Band[]] {
  const { from, density, tiles } = image;
  const { top, right, bottom, left } = image.slice ?? NO_EDGES;
  // As in CSS, corners that do not fit shrink together.
  const fit = Math.min(scale, target.width / (left + right), target.height / (top + bottom));

  const cut = (
    start: number,
    texels: number,
    near: number,
    far: number,
    pixels: number,
  ): Band[] => {
    const thickness = (inset: number): number => inset && Math.max(1, Math.round(inset * fit));
    const head = Math.min(near * density, texels);
    const tail = Math.min(far * density, texels);
    const first = Math.min(thickness(near), pixels);
    const last = Math.min(thickness(far), pixels - first);
    const between = pixels - first - last;
    // Insets that meet leave no middle, so the pixel where they meet serves as one.
    const middle = Math.max(texels - head - tail, Math.min(1, texels));
    const period = tiles ? Math.max(1, Math.round((middle / density) * fit)) : between;
    const middleStart = start + Math.min(head, texels - middle);
    return [
      { from: start, fromLength: head, to: 0, length: first, period: first },
      { from: middleStart, fromLength: middle, to: first, length: between, period },
      {
        from: start + texels - tail,
        fromLength: tail,
        to: pixels - last,
        length: last,
        period: last,
      },
    ].filter((band) => band.length > 0);
  };
  return [
    cut(from.x, from.width, left, right, target.width),
    cut(from.y, from.height, top, bottom, target.height),
  ];
}
