import { isUpright, largestScale, transformRect } from '../../core/geometry/matrix.js';
import { ORIGIN, type Size, snapToPixels } from '../../core/geometry/rect.js';
import type { Clip } from '../../core/paint/draw-item.js';
import { pixelSize, roughScale } from './figure.js';
import { imageDrawing, imageKey } from './image-stamps.js';
import type { Stamp } from './stamp.js';
import { LONGEST_ATLAS_SIDE, type Stamps } from './stamps.js';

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
    return stamps.obtainInAtlas(`${key} ${across} ${imageKey(shape.image)}`, () =>
      imageDrawing(shape.image, size, across),
    );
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
