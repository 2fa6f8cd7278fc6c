import {
  largestScale,
  type Matrix,
  multiply,
  roughScale,
  scaling,
} from '../../core/geometry/matrix.js';
import { intersection, isEmpty, ORIGIN, type Rect } from '../../core/geometry/rect.js';
import type { DrawCommand, PathCommand } from '../../core/paint/commands.js';
import { inkPixels } from '../../core/paint/draw-item.js';
import { drawCommand } from '../../elements/addon-kit.js';
import { copyQuad, type Figure, moveTo, type View } from './figure.js';
import { LONGEST_ATLAS_SIDE, type Stamps } from './stamps.js';

/** In pixels. Of anything larger, only the part that shows is drawn. */
export const LONGEST_WHOLE_SIDE = 2048;

/** A command, and all that decides its pixels but its matrix. */
export type Keyed = readonly [key: string, command: DrawCommand];

function fractionOf(value: number): number {
  return value - Math.floor(value);
}

function trace(
  layers: readonly Keyed[],
  matrix: Matrix,
  bounds: Rect,
  stamps: Stamps,
): Figure['quads'] {
  if (isEmpty(bounds)) return [];
  const where = [Object.values(matrix), Object.values(bounds)].join();
  return layers.map(([key, command]) => {
    const stamp = stamps.obtain(`${where} ${key}`, () => ({
      bounds,
      draw: (pen) => drawCommand(pen, command, matrix),
    }));
    return copyQuad(stamp, ORIGIN);
  });
}

/** Commands just as Canvas 2D draws them under one matrix. It can follow a move by whole pixels. */
export function exactFigure(
  layers: readonly Keyed[],
  ink: Rect,
  view: View,
  stamps: Stamps,
): Figure {
  const { matrix, open } = view;
  const whole = inkPixels(ink, matrix);
  const isCut = Math.max(whole.width, whole.height) > LONGEST_WHOLE_SIDE;
  // A cut one may have its own origin too far away for a canvas to count pixels from it.
  const [e, f] = isCut ? [matrix.e, matrix.f] : [fractionOf(matrix.e), fractionOf(matrix.f)];
  const own = { ...matrix, e, f };
  const bounds = isCut ? intersection(whole, open) : inkPixels(ink, own);
  return {
    quads: trace(layers, own, bounds, stamps),
    isCut,
    place(next) {
      const [x, y] = [Math.round(next.e - e), Math.round(next.f - f)];
      const slip = Math.abs(next.e - e - x) + Math.abs(next.f - f - y);
      return slip < 1e-6 ? moveTo(x, y) : undefined;
    },
  };
}

/** A path is drawn once at about its size while it moves, and the GPU turns and scales that. */
export function pathFigure(path: PathCommand, view: View, stamps: Stamps): Figure {
  const { ink, data, fill = '', stroke } = path;
  const layers = [[`${fill} ${Object.values(stroke ?? {}).join()} ${data}`, path] as const];
  const scale = largestScale(view.matrix);
  const density = view.isZooming ? roughScale(scale) : scale;
  const isSmall = Math.max(ink.width, ink.height) * density <= LONGEST_ATLAS_SIDE;
  if (!view.isMoving || !isSmall) return exactFigure(layers, ink, view, stamps);
  return {
    quads: trace(layers, scaling(density), inkPixels(ink, scaling(density)), stamps),
    isRough: true,
    place: (matrix) => multiply(matrix, scaling(1 / density)),
  };
}
