import { type Matrix, multiply, transformRect } from '../../core/geometry/matrix.js';
import { type Point, type Rect, type Size, snapToPixels } from '../../core/geometry/rect.js';
import type { ImageShader } from '../../core/paint/commands.js';
import { type Rgba, WHITE } from '../../core/values/color.js';
import type { Stamp } from './stamp.js';

/** How a quad reads its stamp. A picture's may add `NEAREST` and `WRAPS`. */
export const STRETCHED = 0;
export const PICTURE = 1;
export const NEAREST = 2;
export const WRAPS = 4;

/** In pixels. The GPU's numbers are too coarse to place anything within a longer shape. */
export const LONGEST_EXACT_SIDE = 2 ** 20;

/** A user's shader, and its picture's size in units and in texels. */
export interface Shading {
  readonly shader: ImageShader;
  readonly size: Size;
  readonly span: Size;
}

/** A rectangle that is filled from a stamp. */
export interface Quad {
  /** In its figure's space. */
  readonly rect: Rect;
  /** The stamp's texels that fill `rect`, before `spread` has had its say. */
  readonly texels: Rect;
  readonly stamp: Stamp;
  /** The part of the stamp's texture that it may read. */
  readonly area: Rect;
  readonly mode: number;
  /**
   * If stretched: the texel whose row and column repeat, and by how many more pixels.
   * For a picture: the first texel, and the size of a tile, which is 0 along an axis without tiles.
   */
  readonly spread: Rect;
  readonly color: Rgba;
  readonly shading?: Shading;
}

/** A draw command as quads. It lasts for as long as its item only moves or fades. */
export interface Figure {
  readonly quads: readonly Quad[];
  /** Whether it stands in for an exact one while its item is moving. */
  readonly isRough?: boolean;
  /** Whether it holds only the part that showed, and so is made again at any change. */
  readonly isCut?: boolean;
  /** A rectangle in units whose sides must be smoothed, since the quads overshoot them. */
  readonly outline?: Rect;
  /** From its own space to device pixels. Gives nothing if it must be made again for that pose. */
  place(matrix: Matrix): Matrix | undefined;
}

/** How a command is about to be shown. */
export interface View {
  readonly matrix: Matrix;
  /** The device pixels that its masks leave open. */
  readonly open: Rect;
  readonly isTranslucent: boolean;
  /** Since its last frame, it has been scaled or turned. */
  readonly isZooming: boolean;
  /** Since its last frame, its matrix has changed in any way. */
  readonly isMoving: boolean;
  /** Since its last frame, its item has been given new commands. */
  readonly isRepainted: boolean;
}

export function moveTo(x: number, y: number): Matrix {
  return { a: 1, b: 0, c: 0, d: 1, e: x, f: y };
}

/** A whole stamp, pixel for pixel, with the origin that it was drawn from at `at`. */
export function copyQuad(stamp: Stamp, at: Point): Quad {
  const { area } = stamp;
  const { width, height } = area;
  return {
    rect: { x: at.x + stamp.x, y: at.y + stamp.y, width, height },
    texels: { x: 0, y: 0, width, height },
    stamp,
    area,
    mode: STRETCHED,
    spread: { x: 0, y: 0, width: 0, height: 0 },
    color: WHITE,
  };
}

/** Places a figure of whole pixels as Canvas 2D snaps `rect`, for as long as that keeps its size. */
export function placeSnapped(rect: Rect, size: Size): Figure['place'] {
  return (matrix) => {
    const { x, y, width, height } = snapToPixels(transformRect(matrix, rect));
    return width === size.width && height === size.height ? moveTo(x, y) : undefined;
  };
}

/** Places a figure of a size over `rect`, however that is turned or scaled. */
export function placeOver(rect: Rect, size: Size): Figure['place'] {
  const [a, d] = [rect.width / size.width, rect.height / size.height];
  const toUnits = { a, b: 0, c: 0, d, e: rect.x, f: rect.y };
  return (matrix) => multiply(matrix, toUnits);
}

/** The whole pixels that a size has at a density; at least one each way. */
export function pixelSize({ width, height }: Size, density: number): Size {
  const side = (length: number): number => Math.max(1, Math.round(length * density));
  return { width: side(width), height: side(height) };
}
