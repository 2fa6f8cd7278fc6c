import { isUpright, largestScale, transformRect } from '../../core/geometry/matrix.js';
import {
  EMPTY_RECT,
  isEmpty,
  ORIGIN,
  type Rect,
  type Size,
  snapToPixels,
} from '../../core/geometry/rect.js';
import type { ImageCommand } from '../../core/paint/commands.js';
import type { Band } from '../../core/paint/image-layout.js';
import { WHITE } from '../../core/values/color.js';
import { bandsOf } from '../../elements/addon-kit.js';
import {
  type Figure,
  NEAREST,
  PICTURE,
  pixelSize,
  placeOver,
  placeSnapped,
  type Quad,
  type View,
  WRAPS,
} from './figure.js';
import { assembledStamp, frameStamp, limitSize } from './image-stamps.js';
import type { Stamps } from './stamps.js';

/** A start and a length along one axis. */
type Span = readonly [start: number, length: number];

/** One axis of a quad. The names are those of `Quad`. */
type Axis = Readonly<Record<'rect' | 'texels' | 'area' | 'spread', Span>>;

function rectOf([x, width]: Span, [y, height]: Span): Rect {
  return { x, y, width, height };
}

/** `frame` is the picture in its texture, and `area` the same pixels in its stamp's. */
function axisOf(band: Band, frame: Span, area: Span, wraps: boolean): Axis {
  const level = area[1] / frame[1];
  const start = (band.from - frame[0]) * level;
  const length = band.fromLength * level;
  // Smoothing must not reach into the next slice.
  const first = wraps ? 0 : Math.floor(start + 1e-6);
  const last = wraps ? area[1] : Math.min(Math.ceil(start + length - 1e-6), area[1]);
  return {
    rect: [band.to, band.length],
    texels: [0, (length * band.length) / band.period],
    area: [area[0] + first, Math.max(1, last - first)],
    spread: [start - first, band.period < band.length ? length : 0],
  };
}

/** Reaches a pixel past the picture's own sides, where a turned one fades out. */
function overshoot(axis: Axis, total: number): Axis {
  const { rect, texels } = axis;
  const before = rect[0] === 0 ? 1 : 0;
  const extra = before + (rect[0] + rect[1] === total ? 1 : 0);
  const rate = texels[1] / rect[1];
  return {
    ...axis,
    rect: [rect[0] - before, rect[1] + extra],
    texels: [-before * rate, texels[1] + extra * rate],
  };
}

function largestRatio(bands: readonly Band[]): number {
  return Math.max(...bands.map(({ period, fromLength }) => period / fromLength));
}

/** A quad for each slice. The GPU stretches, tiles and scrolls, so none of those needs a new stamp. */
function sliceQuads(image: ImageCommand, size: Size, view: View, stamps: Stamps): Quad[] {
  const { frame, from } = image;
  const [columns, rows] = bandsOf(image, size, largestScale(view.matrix));
  const ratio = { x: largestRatio(columns), y: largestRatio(rows) };
  const stamp = frameStamp(image, ratio, view.isZooming, stamps);
  const { area } = stamp;
  const wraps =
    from.x + from.width > frame.x + frame.width + 1e-6 ||
    from.y + from.height > frame.y + frame.height + 1e-6;
  const mode = PICTURE | (image.isSmooth ? 0 : NEAREST) | (wraps ? WRAPS : 0);
  const axes = (bands: Band[], inFrame: Span, inArea: Span, total: number): Axis[] =>
    bands
      .map((band) => axisOf(band, inFrame, inArea, wraps))
      .map((axis) => (isUpright(view.matrix) ? axis : overshoot(axis, total)));
  const across = axes(columns, [frame.x, frame.width], [area.x, area.width], size.width);
  const down = axes(rows, [frame.y, frame.height], [area.y, area.height], size.height);
  return across.flatMap((x) =>
    down.map((y) => ({
      rect: rectOf(x.rect, y.rect),
      texels: rectOf(x.texels, y.texels),
      stamp,
      area: rectOf(x.area, y.area),
      mode,
      spread: rectOf(x.spread, y.spread),
      color: WHITE,
    })),
  );
}

/** A shader sees one picture from 0 to 1, so slices and tiles are put together first. */
function wholeQuad(image: ImageCommand, size: Size, view: View, stamps: Stamps): Quad {
  if (!image.slice && !image.tiles) return sliceQuads(image, size, view, stamps)[0]!;
  const limited = limitSize(size, image, stamps);
  const stamp = assembledStamp(image, limited, limited.width / image.ink.width, stamps);
  return {
    rect: { ...size, ...ORIGIN },
    texels: { ...limited, ...ORIGIN },
    stamp,
    area: stamp.area,
    mode: PICTURE | (image.isSmooth ? 0 : NEAREST),
    spread: EMPTY_RECT,
    color: WHITE,
  };
}

function quadsOf(image: ImageCommand, size: Size, view: View, stamps: Stamps): Quad[] {
  const { shader } = image;
  if (!shader) return sliceQuads(image, size, view, stamps);
  const quad = wholeQuad(image, size, view, stamps);
  const { rect, texels } = quad;
  const span = {
    width: (texels.width * size.width) / rect.width,
    height: (texels.height * size.height) / rect.height,
  };
  return [{ ...quad, shading: { shader, size: image.ink, span } }];
}

export function imageFigure(image: ImageCommand, view: View, stamps: Stamps): Figure {
  const { ink } = image;
  const { matrix } = view;
  const upright = isUpright(matrix);
  const size = upright
    ? snapToPixels(transformRect(matrix, ink))
    : pixelSize(ink, largestScale(matrix));
  const place = upright ? placeSnapped(ink, size) : placeOver(ink, size);
  // A canvas may have been emptied, or a bitmap closed, since the command was made.
  if (isEmpty(image.texture) || isEmpty(image.from)) return { quads: [], place };
  return {
    quads: quadsOf(image, size, view, stamps),
    isRough: view.isZooming && !!image.texture.isVector,
    outline: upright ? undefined : ink,
    place,
  };
}
