import { isUpright, largestScale, transformRect } from '../../core/geometry/matrix.js';
import type {
  BoxCommand,
  DrawCommand,
  ImageCommand,
  ShadowCommand,
} from '../../core/paint/commands.js';
import { boxFigure, hasHugeCorners, shadowFigure } from './box-figure.js';
import { type Figure, LONGEST_EXACT_SIDE, type View } from './figure.js';
import { imageFigure } from './image-figure.js';
import { imageKey } from './image-stamps.js';
import { type Stamps, suitsAtlas } from './stamps.js';
import { textFigure } from './text-figure.js';
import { exactFigure, type Keyed, pathFigure } from './traced-figure.js';

/** What the GPU can stretch and turn from one small stamp. */
type Stretchable = BoxCommand | ShadowCommand | ImageCommand;

function stretchedFigure(command: Stretchable, view: View, stamps: Stamps): Figure {
  if (command.kind === 'box') return boxFigure(command, view, stamps);
  if (command.kind === 'shadow') return shadowFigure(command, view, stamps);
  return imageFigure(command, view, stamps);
}

function layersOf(command: Stretchable, { isTranslucent }: View): Keyed[] {
  if (command.kind === 'image') {
    return [[`${imageKey(command)} ${Object.values(command.ink).join()}`, command]];
  }
  const isLayered = command.kind === 'box' && isTranslucent && command.fill && command.border;
  const layers = isLayered
    ? [
        { ...command, border: undefined },
        { ...command, fill: undefined },
      ]
    : [command];
  return layers.map((layer) => [JSON.stringify({ ...layer, clip: undefined }), layer]);
}

function canBeTraced(command: Stretchable): boolean {
  return command.kind !== 'image' || !(command.shader ?? command.texture.isLive);
}

/** Whether it is too large for a stamp to be stretched into it faithfully. */
function isOutsized(command: Stretchable, { matrix }: View, stamps: Stamps): boolean {
  const scale = largestScale(matrix);
  if (Math.max(command.ink.width, command.ink.height) * scale > LONGEST_EXACT_SIDE) return true;
  if (command.kind !== 'image') return hasHugeCorners(command, scale);
  return Math.max(command.frame.width, command.frame.height) > stamps.largestSide;
}

function isSmallAndTurned({ ink }: Stretchable, { matrix }: View): boolean {
  return !isUpright(matrix) && suitsAtlas(transformRect(matrix, ink));
}

/**
 * Turning a stamp softens it a little. That does not show on what is moving, and saves drawing it
 * in every frame; what is at rest is drawn by Canvas 2D just as it lies. So is what shows of
 * an outsized shape, even while it slides.
 */
export function figureOf(command: DrawCommand, view: View, stamps: Stamps): Figure {
  if (command.kind === 'text') return textFigure(command, view, stamps);
  if (command.kind === 'path') return pathFigure(command, view, stamps);
  const outsized = isOutsized(command, view, stamps);
  if (!(outsized || isSmallAndTurned(command, view)) || !canBeTraced(command)) {
    return stretchedFigure(command, view, stamps);
  }
  if (outsized ? view.isZooming : view.isMoving || view.isRepainted) {
    return { ...stretchedFigure(command, view, stamps), isRough: true };
  }
  return exactFigure(layersOf(command, view), command.ink, view, stamps);
}
