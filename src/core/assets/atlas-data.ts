import { HudError, quote } from '../errors.js';
import type { Edges, Point, Rect, Size } from '../geometry/rect.js';
import { toNumber } from '../values/number.js';

/** No browser makes a canvas with a longer side. */
const LONGEST_SIDE = 16_384;

/** One picture of an atlas, whatever the format. All is in the page's pixels. */
export interface FrameData {
  readonly name: string;
  /** The pixels that it takes up on its page. */
  readonly area: Rect;
  /** Whether it was turned a quarter clockwise to be packed. */
  readonly isRotated: boolean;
  /** Its size before it was trimmed, and where the packed pixels lie in that. */
  readonly size: Size;
  readonly offset: Point;
  readonly borders?: Edges | undefined;
}

export interface PageData {
  /** The image's path from the descriptor, if it names one. */
  readonly image: string | undefined;
  /** Pixels to a unit. */
  readonly scale: number;
  readonly frames: readonly FrameData[];
}

export interface AnimationData {
  readonly name: string;
  readonly steps: readonly { readonly frame: string; readonly duration: number }[];
  readonly loops: boolean;
}

/** An atlas descriptor. */
export interface AtlasData {
  readonly pages: readonly PageData[];
  readonly animations: readonly AnimationData[];
  /** The paths of the descriptors that hold the rest of a multipack. */
  readonly related: readonly string[];
}

export function atlasError(place: string, problem: string): HudError {
  return new HudError('invalid-atlas', `${place}: ${problem} Export the atlas again.`);
}

export function readNumber(value: unknown, place: string, min = 0, max = LONGEST_SIDE): number {
  const number = toNumber(value);
  if (number !== undefined && number >= min && number <= max) return number;
  const found = value === undefined ? 'it is missing' : `found ${quote(value)}`;
  throw atlasError(place, `expected a number from ${min} to ${max}, but ${found}.`);
}

/** Some exporters write fractions, and a frame is cut out in whole pixels. */
export function readPixels(value: unknown, place: string): number {
  return Math.round(readNumber(value, place));
}

export function readOffset(value: unknown, place: string): number {
  return Math.round(readNumber(value, place, -LONGEST_SIDE));
}

export function readScale(value: unknown, place: string): number {
  return readNumber(value ?? 1, place, 0.01, 100);
}
