import { inflate, inset, offset, type Rect, type Size } from '../../core/geometry/rect.js';
import { paintIcon } from '../../core/paint/icon.js';
import type { Painter } from '../../core/paint/painter.js';
import { hasBackdrop } from '../../core/tree/floating.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { pressOffset } from '../../core/tree/posing.js';
import { pieceLook } from '../../core/tree/styling.js';

export const TOGGLE_VARIANTS = ['check', 'switch', 'button'] as const;
export type ToggleVariant = (typeof TOGGLE_VARIANTS)[number];

// In multiples of the font's size.
const HEIGHT = 4 / 3;
const GAP = 0.55;
/** In multiples of the mark's height. */
const WIDTHS = { check: 1, switch: 1.8, button: 0 };
const TICK = '143672';

/** The box or the switch at a toggle's start, which shows whether it is checked. */
export class ToggleMark {
  readonly size: Size;
  /** What it takes of the toggle's width when there is a caption after it. */
  readonly room: number;

  constructor(
    private readonly node: WidgetNode,
    private readonly variant: ToggleVariant,
  ) {
    const { size } = node.look.font;
    const height = variant === 'button' ? 0 : 2 * Math.round((size * HEIGHT) / 2);
    this.size = { width: Math.round(height * WIDTHS[variant]), height };
    this.room = height && this.size.width + Math.round(size * GAP);
  }

  get rect(): Rect {
    const { box, look, rtl } = this.node;
    const { x, y, width, height } = inset(box, look.padding);
    const left = rtl ? x + width - this.size.width : x;
    return { x: left, y: y + (height - this.size.height) / 2, ...this.size };
  }

  /** What is left of a box once the mark has had its room. */
  beside({ x, y, width, height }: Rect): Rect {
    return {
      x: this.node.rtl ? x : x + this.room,
      y,
      width: Math.max(0, width - this.room),
      height,
    };
  }

  paint(painter: Painter, isChecked: boolean, hasOwnCheck: boolean): void {
    const { node, variant } = this;
    if (variant === 'button') return;
    const rect = offset(this.rect, pressOffset(node));
    const box = pieceLook(node, 'box');
    painter.box(rect, box);
    if (variant === 'switch') {
      const isAtRight = isChecked !== node.rtl;
      const x = isAtRight ? rect.x + rect.width - rect.height : rect.x;
      const handle = inset({ ...rect, x, width: rect.height }, box.padding);
      painter.box(handle, pieceLook(node, 'handle'));
    } else if (isChecked && !hasOwnCheck) {
      const check = pieceLook(node, 'check');
      const center = { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
      const inner = inset(rect, box.padding);
      const mark = inflate(inner, -inner.height / 8);
      if (check.image) painter.box(rect, check);
      else if (hasBackdrop(check)) painter.box(mark, check);
      else if (node.states.includes('radio'))
        painter.rect(mark, { fill: check.color, radius: box.radius });
      else paintIcon(painter, TICK, center, inner.height, check.color);
    }
  }
}
