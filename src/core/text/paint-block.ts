import { inflate, type Rect } from '../geometry/rect.js';
import { paintIcon } from '../paint/icon.js';
import type { Painter } from '../paint/painter.js';
import { BLANK_LOOK } from '../skin/look.js';
import { visualOrder } from './bidi.js';
import type { TextFlow } from './host.js';
import { sliceJoined } from './joining.js';
import { TOLERANCE } from './line-fitter.js';
import { type Line, pictureAscent, pictureSize, type Piece } from './line.js';
import { drawRun, lineExtent, measureRun, type Run } from './run.js';
import type { SpanStyle } from './style.js';
import type { Block } from './typesetter.js';

/** The part of a text that shows. */
export interface Revealed {
  readonly text: string;
  readonly end: number;
}

/** A piece with its left end at `x` and its baseline at `y`. */
interface Placed {
  readonly piece: Piece;
  readonly x: number;
  readonly y: number;
}

/** Further than any ink reaches. A clip goes this far along an axis on which the text fits. */
const INK_ROOM = 4096;

// The share of the spare room that goes before the text.
const HORIZONTAL_SHARES = { start: 0, left: 0, center: 0.5, end: 1, right: 1 };
const VERTICAL_SHARES = { top: 0, middle: 0.5, bottom: 1 };

// In multiples of the font's size. A canvas does not tell where a font puts these lines.
const RULE_THICKNESS = 1 / 14;
const UNDERLINE_DROP = 0.1;
const STRIKE_DROP = -0.32;

/** In multiples of the font size of its cap. */
const ICON_SIZE = 0.9;

/** Draws a block aligned in `box`, and clips it to the painter's bounds where it overflows. */
export function paintBlock(
  painter: Painter,
  block: Block,
  box: Rect,
  flow: TextFlow,
  revealed?: Revealed,
): void {
  const { bounds } = painter;
  const placed: Placed[] = [];
  let top = box.y + (box.height - block.height) * VERTICAL_SHARES[flow.verticalAlign];
  const clipsY = overflows(top, block.height, box.height, bounds.height);
  let clipsX = false;
  for (const { line, ascent, descent } of block.rows) {
    const bottom = top + ascent + descent;
    if (!clipsY || (bottom > 0 && top < bounds.height)) {
      const left = lineLeft(line, box, bounds, flow);
      clipsX ||= overflows(left, line.width, box.width, bounds.width);
      placeLine(line, left, top + ascent, revealed, placed);
    }
    top = bottom;
  }
  if (!clipsX && !clipsY) {
    drawPieces(painter, placed);
    return;
  }
  const room = inflate(bounds, INK_ROOM);
  const { x, width } = clipsX ? bounds : room;
  const { y, height } = clipsY ? bounds : room;
  painter.clip({ x, y, width, height }, 0, () => drawPieces(painter, placed));
}

/** Whether text is too large for its box, and the padding round the box cannot take the rest. */
function overflows(start: number, size: number, boxSize: number, boundsSize: number): boolean {
  return size > boxSize + TOLERANCE && (start < 0 || start + size > boundsSize);
}

function lineLeft(line: Line, box: Rect, bounds: Rect, { textAlign }: TextFlow): number {
  const rtl = line.paragraph.level === 1;
  const isMirrored = rtl && (textAlign === 'start' || textAlign === 'end');
  const share = HORIZONTAL_SHARES[textAlign];
  const spare = box.width - line.width;
  const left = box.x + spare * (isMirrored ? 1 - share : share);
  if (spare >= -TOLERANCE) return left;
  // A line that is too long loses its end, never its start.
  return rtl ? Math.min(left, bounds.width - line.width) : Math.max(left, 0);
}

function placeLine(
  line: Line,
  left: number,
  y: number,
  revealed: Revealed | undefined,
  placed: Placed[],
): void {
  let x = left;
  for (const whole of piecesFromLeft(line)) {
    const piece = revealed ? revealedPart(whole, revealed) : whole;
    // Right-to-left text grows from its right end.
    if (piece) placed.push({ piece, x: whole.level % 2 ? x + whole.width - piece.width : x, y });
    x += whole.width;
  }
}

function piecesFromLeft({ pieces, paragraph: { edgeLevels } }: Line): readonly Piece[] {
  if (!edgeLevels) return pieces;
  // An empty piece at the edge of a value keeps the value from being reversed with its neighbour.
  const parted = pieces.flatMap((piece): Piece[] => {
    const { start, style } = piece;
    const level = edgeLevels.get(start);
    return level === undefined ? [piece] : [{ start, end: start, level, style, width: 0 }, piece];
  });
  return visualOrder(parted);
}

function revealedPart(piece: Piece, { text, end }: Revealed): Piece | undefined {
  if (end > 0 && piece.end <= end) return piece;
  if (piece.start >= end) return undefined;
  const run = measureRun(sliceJoined(text, piece.start, end), piece.style, piece.run!.rtl);
  return { ...piece, run, width: run.extent.width };
}

function drawPieces(painter: Painter, placed: readonly Placed[]): void {
  // All outlines and shadows go down first, or one run's would cover the letters of the last.
  const isLayered = placed.length > 1;
  if (isLayered) {
    for (const { piece, x, y } of placed) {
      const { run, style, picture } = piece;
      if (run && !picture && hasBackdrop(style)) {
        drawText(painter, run, { ...style, color: undefined }, x, y);
      }
    }
  }
  for (const { piece, x, y } of placed) {
    const { run, style, picture } = piece;
    if (picture) drawPicture(painter, piece, x, y);
    else if (run && isLayered && hasBackdrop(style)) {
      drawText(painter, run, { ...style, outline: undefined, textShadow: undefined }, x, y);
    } else if (run) drawText(painter, run, style, x, y);
  }
}

function hasBackdrop({ outline, textShadow }: SpanStyle): boolean {
  return Boolean(outline ?? textShadow);
}

/** Draws a run with its underline and strikethrough. */
function drawText(painter: Painter, run: Run, style: SpanStyle, x: number, y: number): void {
  const { font, color, outline, underline, strike } = style;
  if (!underline && !strike) {
    drawRun(painter, run, style, x, y);
    return;
  }
  const height = Math.max(1, Math.round(font.size * RULE_THICKNESS));
  const drops = [...(underline ? [UNDERLINE_DROP] : []), ...(strike ? [STRIKE_DROP] : [])];
  const rules = drops.map((drop): Rect => {
    return { x, y: y + Math.round(drop * font.size), width: run.extent.width, height };
  });
  const drawRules = (background: string | undefined, spread: number): void => {
    for (const rule of rules) painter.box(inflate(rule, spread), { ...BLANK_LOOK, background });
  };
  if (outline) drawRules(outline.color, outline.width);
  drawRun(painter, run, style, x, y);
  drawRules(color, 0);
}

function drawPicture(painter: Painter, piece: Piece, x: number, baseline: number): void {
  const { picture = {}, run } = piece;
  const { sprite, cap, icon } = picture;
  const { width, height } = pictureSize(picture, run);
  const y = baseline - pictureAscent(piece, height);
  if (sprite) painter.sprite(sprite, { x, y, width, height });
  if (!cap || !run) return;
  const { top, left, right, bottom } = cap.padding;
  painter.box({ x, y, width, height }, cap);
  // Beside a text, an icon lies in the padding.
  const center = {
    x: x + (run.text ? width - right * 0.6 : width / 2),
    y: y + (height + top - bottom) / 2,
  };
  if (icon) paintIcon(painter, icon, center, cap.font.size * ICON_SIZE, cap.color);
  const indent = (width + left - right - run.extent.width) / 2;
  drawRun(painter, run, cap, x + indent, y + top + lineExtent(cap).ascent);
}
