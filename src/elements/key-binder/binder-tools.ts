import { containsPoint, inset, type Point, type Rect } from '../../core/geometry/rect.js';
import { paintIcon } from '../../core/paint/icon.js';
import type { Painter } from '../../core/paint/painter.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { pieceLook } from '../../core/tree/styling.js';

/** A small button at the end of a key binder. It is the name of a piece in the skin too. */
export type Tool = 'swap' | 'cancel' | 'reset';

const ICONS: Readonly<Record<Tool, string>> = {
  swap: '143672',
  cancel: '2266 6226',
  reset: '301234 125274765828',
};

export const TOOL_SIZE = 28;
const GAP = 8;

/** Where a key binder's tools are, and the room that they leave for its status. */
export class BinderTools {
  constructor(
    private readonly node: WidgetNode,
    /** From the binder's end inward. */
    private readonly tools: readonly Tool[],
  ) {}

  get room(): Rect {
    const content = this.#content;
    const taken = this.tools.length * (TOOL_SIZE + GAP);
    return { ...content, x: content.x + (this.node.rtl ? taken : 0), width: content.width - taken };
  }

  get #content(): Rect {
    return inset(this.node.box, this.node.look.padding);
  }

  /** A tool takes presses over the binder's whole height, since a finger is larger than it. */
  at({ x, y }: Point): Tool | undefined {
    const { height } = this.node.box;
    return this.tools.find((_, index) => {
      const column = { x: this.#left(index) - GAP / 2, y: 0, width: TOOL_SIZE + GAP, height };
      return containsPoint(column, x, y);
    });
  }

  paint(painter: Painter): void {
    const y = (painter.bounds.height - TOOL_SIZE) / 2;
    this.tools.forEach((tool, index) => {
      const look = pieceLook(this.node, tool);
      const x = this.#left(index);
      const center = { x: x + TOOL_SIZE / 2, y: y + TOOL_SIZE / 2 };
      painter.box({ x, y, width: TOOL_SIZE, height: TOOL_SIZE }, look);
      paintIcon(painter, ICONS[tool], center, TOOL_SIZE / 2, look.color);
    });
  }

  #left(index: number): number {
    const { x, width } = this.#content;
    const inward = index * (TOOL_SIZE + GAP);
    return this.node.rtl ? x + inward : x + width - TOOL_SIZE - inward;
  }
}
