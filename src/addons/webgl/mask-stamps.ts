import {
  isUpright,
  largestScale,
  roughScale,
  transformRect,
  untransformPoint,
} from '../../core/geometry/matrix.js';
import {
  fromSides,
  inflate,
  intersection,
  isEmpty,
  ORIGIN,
  type Rect,
  sameRect,
  type Size,
  snapToPixels,
} from '../../core/geometry/rect.js';
import type { Clip } from '../../core/paint/draw-item.js';
import { drawCommand } from '../../elements/addon-kit.js';
import { LONGEST_EXACT_SIDE, pixelSize } from './figure.js';
import { imageDrawing, imageKey } from './image-stamps.js';
import type { Stamp } from './stamp.js';
import { LONGEST_ATLAS_SIDE, type Stamps } from './stamps.js';

/** A rectangle of a mask's own units round the pixels that it leaves open. */
function openUnits({ matrix, bounds: { x, y, width, height } }: Clip): Rect {
  const corners = [x, x + width].flatMap((cornerX) =>
    [y, y + height].map((cornerY) => untransformPoint(matrix, { x: cornerX, y: cornerY })),
  );
  const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
  return fromSides(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
}

/** A huge mask is cut down to what shows, which is then not blurred by a small stamp or by rounding. */
export function shownPart(clip: Clip, isZooming: boolean): Clip {
  const { matrix, rect, radius, shape } = clip;
  const longest = shape && !isZooming ? 2 * LONGEST_ATLAS_SIDE : LONGEST_EXACT_SIDE;
  if (Math.max(rect.width, rect.height) * largestScale(matrix) <= longest) return clip;
  // The corners that the cut makes must lie out of sight.
  const part = intersection(rect, inflate(openUnits(clip), 2 * radius));
  return isEmpty(part) ? clip : { ...clip, rect: part };
}

function sizeOf({ matrix, rect }: Clip, isZooming: boolean): Size {
  const scale = largestScale(matrix);
  const largest = (LONGEST_ATLAS_SIDE - 1) / Math.max(rect.width, rect.height);
  const density = Math.min(isZooming ? roughScale(scale) : scale, largest);
  if (!isUpright(matrix) || density !== scale) return pixelSize(rect, density);
  const { width, height } = snapToPixels(transformRect(matrix, rect));
  return { width, height };
}

/** The coverage of a mask that is not a rounded rectangle, over its rectangle. */
export function maskStamp(clip: Clip, isZooming: boolean, stamps: Stamps): Stamp | undefined {
  const { shape, rect } = clip;
  if (!shape) return undefined;
  const size = sizeOf(clip, isZooming);
  const key = `mask ${size.width} ${size.height}`;
  const [across, down] = [size.width / rect.width, size.height / rect.height];
  if (shape.kind === 'alpha') {
    const { image } = shape;
    if (sameRect(image.ink, rect)) {
      return stamps.obtainInAtlas(`${key} ${across} ${imageKey(image)}`, () =>
        imageDrawing(image, size, across),
      );
    }
    const toPart = { a: across, b: 0, c: 0, d: down, e: -rect.x * across, f: -rect.y * down };
    const place = [Object.values(rect), Object.values(image.ink)].join();
    return stamps.obtainInAtlas(`${key} ${place} ${imageKey(image)}`, () => ({
      bounds: { ...ORIGIN, ...size },
      draw: (pen) => drawCommand(pen, image, toPart),
    }));
  }
  const points = shape.points.map(
    ({ x, y }) => [(x - rect.x) * across, (y - rect.y) * down] as const,
  );
  return stamps.obtainInAtlas(`${key} ${points.join()}`, () => ({
    bounds: { ...ORIGIN, ...size },
    draw({ context }) {
      context.beginPath();
      for (const [x, y] of points) context.lineTo(x, y);
      context.fill();
    },
  }));
}
