import { paintIcon } from '../../core/paint/icon.js';
import type { Painter } from '../../core/paint/painter.js';
import type { Look } from '../../core/skin/look.js';

export const MARKS = {
  check: '143672',
  down: '134673',
  up: '154275',
  left: '512457',
  right: '316437',
} as const;

/** Draws a piece in the padding at one side of a widget: its box or picture, else a line mark. */
export function paintMark(
  painter: Painter,
  mark: string,
  side: 'left' | 'right',
  look: Look,
  room = painter.look.padding[side],
): void {
  const { bounds } = painter;
  const { font } = painter.look;
  const x = side === 'left' ? room / 2 : bounds.width - room / 2;
  const y = bounds.height / 2;
  const size = Math.round(font.size * 0.85);
  painter.box({ x: x - size / 2, y: y - size / 2, width: size, height: size }, look);
  if (!look.image) paintIcon(painter, mark, { x, y }, size, look.color);
}
