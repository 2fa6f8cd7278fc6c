import {
  isUpright,
  largestScale,
  roughScale,
  scaling,
  transformRect,
} from '../../core/geometry/matrix.js';
import { inflate, ORIGIN, type Rect, type Size, snapToPixels } from '../../core/geometry/rect.js';
import type { BoxCommand, DrawCommand, ShadowCommand } from '../../core/paint/commands.js';
import { cornerPixels, widestBorder } from '../../core/paint/corners.js';
import { type Rgba, WHITE } from '../../core/values/color.js';
import { BLUR_REACH, drawCommand, LARGEST_BLUR, parseColor } from '../../elements/addon-kit.js';
import {
  type Figure,
  pixelSize,
  placeOver,
  placeSnapped,
  type Quad,
  STRETCHED,
  type View,
} from './figure.js';
import type { Stamps } from './stamps.js';

/** In pixels. A larger corner is drawn at this size, and enlarged. */
const LARGEST_CORNER = 800;
const WHITE_CSS = 'rgba(255, 255, 255, 1)';

/** A shape that is even between its corners, so that a small stamp serves for every size of it. */
interface EvenShape {
  readonly key: string;
  /** In pixels: how far in from its sides it is uneven, and how far outside them it reaches. */
  readonly corner: number;
  readonly reach: number;
  readonly color: Rgba;
  /** The command that draws it over a rectangle of units. */
  over(rect: Rect): DrawCommand;
}

/** One quad, whose stamp's middle row and column repeat. A clear rim smooths its sides if it turns. */
function evenQuad(shape: EvenShape, size: Size, density: number, stamps: Stamps): Quad {
  const { corner, color } = shape;
  const rim = shape.reach + 1;
  const width = Math.min(size.width, 2 * corner + 1);
  const height = Math.min(size.height, 2 * corner + 1);
  const stamp = stamps.obtain(`${shape.key} ${width} ${height} ${density}`, () => {
    const command = shape.over({ ...ORIGIN, width: width / density, height: height / density });
    return {
      bounds: inflate({ ...ORIGIN, width, height }, rim),
      draw: (pen) => drawCommand(pen, command, scaling(density)),
    };
  });
  const rect = inflate({ x: 0, y: 0, width: size.width, height: size.height }, rim);
  const middle = rim + corner + 0.5;
  return {
    rect,
    texels: { x: 0, y: 0, width: rect.width, height: rect.height },
    stamp,
    area: stamp.area,
    mode: STRETCHED,
    spread: { x: middle, y: middle, width: size.width - width, height: size.height - height },
    color,
  };
}

/** A border reaches no further in than its box is long. */
function borderReach(box: BoxCommand): number {
  return Math.min(widestBorder(box), Math.max(box.ink.width, box.ink.height));
}

/** How far in from its sides, in units, it is uneven. */
function detailOf(command: BoxCommand | ShadowCommand): number {
  return Math.max(command.radius, command.kind === 'box' ? borderReach(command) : 0);
}

/** Whether its stamp would have to be enlarged. */
export function hasHugeCorners(command: BoxCommand | ShadowCommand, scale: number): boolean {
  return detailOf(command) * scale > LARGEST_CORNER;
}

function evenFigure(
  rect: Rect,
  detail: number,
  { matrix, isZooming }: View,
  stamps: Stamps,
  shapesAt: (density: number, size: Size) => EvenShape[],
): Figure {
  const scale = largestScale(matrix);
  const density = Math.min(isZooming ? roughScale(scale) : scale, LARGEST_CORNER / detail);
  const isSnapped = isUpright(matrix) && density === scale;
  const size = isSnapped ? snapToPixels(transformRect(matrix, rect)) : pixelSize(rect, density);
  return {
    quads: shapesAt(density, size).map((shape) => evenQuad(shape, size, density, stamps)),
    isRough: isZooming && density !== scale,
    place: isSnapped ? placeSnapped(rect, size) : placeOver(rect, size),
  };
}

export function boxFigure(box: BoxCommand, view: View, stamps: Stamps): Figure {
  const { fill, border } = box;
  const edge = borderReach(box);
  return evenFigure(box.ink, detailOf(box), view, stamps, (density, size) => {
    const radius = Math.min(box.radius, size.width / density / 2, size.height / density / 2);
    const corner = cornerPixels(radius, edge, density);
    const shape = (parts: Pick<BoxCommand, 'fill' | 'border'>, color: Rgba): EvenShape => ({
      key: `box ${radius} ${corner} ${parts.fill ?? ''} ${Object.values(parts.border ?? {}).join()}`,
      corner,
      reach: 0,
      color,
      over: (ink) => ({ ...box, ...parts, ink, radius }),
    });
    if (fill && border && !view.isTranslucent) return [shape({ fill, border }, WHITE)];
    // A white stamp serves every colour, and a translucent fill shows through its border.
    const shapes = fill ? [shape({ fill: WHITE_CSS, border: undefined }, parseColor(fill))] : [];
    if (!border) return shapes;
    const ring = { fill: undefined, border: { ...border, color: WHITE_CSS } };
    return [...shapes, shape(ring, parseColor(border.color))];
  });
}

export function shadowFigure(shadow: ShadowCommand, view: View, stamps: Stamps): Figure {
  const { radius, blur } = shadow;
  return evenFigure(shadow.rect, detailOf(shadow), view, stamps, (density) => {
    const reach = Math.floor(Math.min(blur * density, LARGEST_BLUR) * BLUR_REACH);
    return [
      {
        key: `shadow ${radius} ${blur}`,
        corner: Math.ceil(radius * density) + reach + 1,
        reach,
        color: parseColor(shadow.color),
        over: (rect) => ({ ...shadow, rect, color: WHITE_CSS }),
      },
    ];
  });
}
