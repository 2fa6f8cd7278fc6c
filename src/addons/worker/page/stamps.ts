import {
  isUpright,
  largestScale,
  type Matrix,
  roughScale,
  scaling,
  transformRect,
} from '../../../core/geometry/matrix.js';
import {
  ORIGIN,
  type Rect,
  roundOut,
  type Size,
  snapToPixels,
} from '../../../core/geometry/rect.js';
import type { ImageCommand, TextCommand } from '../../../core/paint/commands.js';
import type { SentImage } from '../protocol.js';

// A worker can draw neither an SVG nor text in a font that it cannot load. The page draws such a
// command once, at the scale at which it shows, and the worker places that picture: a stamp.

export interface Stamp extends Size {
  /** From the command's units to the stamp's pixels. */
  readonly matrix: Matrix;
  /** Where the stamp goes, in the command's units. */
  readonly place: Rect;
}

const LONGEST_SIDE = 16_384;
const LARGEST_AREA = 4096 * 4096;
/** In pixels. It makes both sides of a stamp that lies at a half round the same way. */
const NUDGE = 1e-6;

/** What is slanted is smoothed anyway, so it goes by steps, and spinning needs no new stamps. */
function scaleFor({ width, height }: Size, matrix: Matrix): number {
  return Math.min(
    isUpright(matrix) ? matrix.a : roughScale(largestScale(matrix)),
    (LONGEST_SIDE - 2) / Math.max(width, height),
    Math.sqrt(LARGEST_AREA / (width * height)),
  );
}

/** Its pixels lie a whole number from the start of the baseline, so it snaps as the text would. */
function textStamp({ ink, x, y }: TextCommand, scale: number): Stamp {
  const pixels = roundOut(transformRect(scaling(scale, -x * scale, -y * scale), ink));
  const { width, height } = pixels;
  return {
    width,
    height,
    matrix: scaling(scale, -pixels.x - x * scale, -pixels.y - y * scale),
    place: transformRect(scaling(1 / scale, x + NUDGE / scale, y + NUDGE / scale), pixels),
  };
}

/** An upright image gets just the pixels that it will cover, which depends on where it lies. */
function imageStamp({ ink }: ImageCommand, scale: number, shown: Matrix): Stamp {
  const isExact = isUpright(shown) && shown.a === scale;
  const { e, f } = isExact ? shown : scaling(scale, -ink.x * scale, -ink.y * scale);
  const { x, y, width, height } = snapToPixels(transformRect(scaling(scale, e, f), ink));
  return { width, height, matrix: scaling(scale, e - x, f - y), place: ink };
}

/** The stamp for a command that is shown through `matrix`. */
export function planStamp(command: TextCommand | ImageCommand, matrix: Matrix): Stamp {
  const scale = scaleFor(command.ink, matrix) || 1;
  return command.kind === 'text' ? textStamp(command, scale) : imageStamp(command, scale, matrix);
}

/** The command that shows a stamp in the place of the command that it was made from. */
export function placeStamp(
  { clip }: TextCommand | ImageCommand,
  { width, height, matrix, place }: Stamp,
  texture: number,
): SentImage {
  const whole = { ...ORIGIN, width, height };
  return {
    kind: 'image',
    ink: place,
    clip,
    texture,
    frame: whole,
    from: whole,
    density: matrix.a,
    slice: undefined,
    tiles: false,
    palette: undefined,
    isSmooth: true,
  };
}
