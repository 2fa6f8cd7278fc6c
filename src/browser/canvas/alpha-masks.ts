import type { DrawCommand } from '../../core/paint/commands.js';
import type { Clip, DrawItem, Pose } from '../../core/paint/draw-item.js';
import { restorations, watchContext } from './context-loss.js';
import { drawImage } from './images.js';
import { newCanvas } from './new-canvas.js';
import { type Context2D, Pen } from './pen.js';

/** An item larger than this, in device pixels, is too dear to mask again for each change near it. */
const LARGEST_UNKEPT_AREA = 32_768;

type Canvas = HTMLCanvasElement | OffscreenCanvas;

interface Layer {
  readonly canvas: Canvas;
  /** What it holds. */
  restorations?: number;
  commands?: readonly DrawCommand[];
  pose?: Pose;
}

const keptLayers = new WeakMap<DrawItem, Layer>();
let sharedCanvas: Canvas | undefined;

function layerFor(item: DrawItem): Layer {
  const { width, height } = item.bounds;
  if (width * height <= LARGEST_UNKEPT_AREA) {
    keptLayers.delete(item);
    return { canvas: (sharedCanvas ??= watchContext(newCanvas())) };
  }
  if (!keptLayers.has(item)) keptLayers.set(item, { canvas: watchContext(newCanvas()) });
  return keptLayers.get(item)!;
}

/**
 * Draws an item whole on a canvas of its own, cuts the pictures' alpha from that, and copies the
 * rest pixel for pixel. So it comes out the same under any damage.
 */
export function drawAlphaMasked(
  pen: Pen,
  item: DrawItem,
  clips: readonly Clip[],
  draw: (pen: Pen) => void,
): void {
  const { bounds, commands, pose } = item;
  const layer = layerFor(item);
  const { canvas } = layer;
  if (layer.restorations !== restorations || layer.commands !== commands || layer.pose !== pose) {
    Object.assign(layer, { restorations, commands, pose });
    canvas.width = bounds.width;
    canvas.height = bounds.height;
    const own = new Pen(canvas.getContext('2d') as Context2D, bounds);
    draw(own);
    own.tint = undefined;
    own.setOpacity(1);
    own.context.globalCompositeOperation = 'destination-in';
    for (const { shape, matrix } of clips) {
      if (shape?.kind === 'alpha') drawImage(own, shape.image, matrix);
    }
  }
  pen.setOpacity(1);
  pen.setMatrix(undefined);
  pen.context.drawImage(canvas, bounds.x, bounds.y);
}
