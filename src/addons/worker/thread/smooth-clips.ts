import {
  type Clipper,
  clipNatively,
  isAlphaClip,
  traceClip,
} from '../../../browser/canvas/clips.js';
import { watchContext } from '../../../browser/canvas/context-loss.js';
import { Pen } from '../../../browser/canvas/pen.js';
import { intersection, isEmpty } from '../../../core/geometry/rect.js';

/** Chromium smooths the clips of a page's canvas, but not those of an `OffscreenCanvas`. */
export function areClipsJagged(): boolean {
  const context = new OffscreenCanvas(8, 8).getContext('2d', { willReadFrequently: true })!;
  context.arc(4, 4, 3.5, 0, 2 * Math.PI);
  context.clip();
  context.fillRect(0, 0, 8, 8);
  return context.getImageData(0, 0, 8, 8).data.every((channel) => channel % 255 === 0);
}

/** Layers that are not in use. A command's clip inside an item's needs a second. */
const idle: OffscreenCanvas[] = [];

/** Draws on a layer, keeps what filling each shape would cover, and copies that pixel for pixel. */
export const clipSmoothly: Clipper = (pen, shaped, open, ink, draw) => {
  const outlines = shaped.filter((clip) => !isAlphaClip(clip));
  if (outlines.length === 0) {
    clipNatively(pen, outlines, open, ink, draw);
    return;
  }
  const area = intersection(open, ink);
  if (isEmpty(area)) return;
  const layer = idle.pop() ?? watchContext(new OffscreenCanvas(1, 1));
  layer.width = area.width;
  layer.height = area.height;
  const own = new Pen(layer.getContext('2d')!, area);
  const { opacity } = pen;
  own.tint = pen.tint;
  own.setOpacity(opacity);
  draw(own);

  own.tint = undefined;
  own.setOpacity(1);
  own.setFill('#000');
  own.context.globalCompositeOperation = 'destination-in';
  for (const clip of outlines) {
    traceClip(own, clip);
    own.context.fill();
  }
  pen.setOpacity(1);
  pen.setMatrix(undefined);
  pen.context.drawImage(layer, area.x, area.y);
  pen.setOpacity(opacity);
  idle.push(layer);
};
