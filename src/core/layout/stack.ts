import { spaceBefore, spaceBetween, stretches } from './alignment.js';
import type { Arranger } from './arranger.js';
import {
  alignIn,
  alignmentOf,
  collapseHiddenChildren,
  fillsRoom,
  flowInsets,
  type FlowValues,
  gapOf,
  largest,
  marginsOf,
  shownChildren,
  sum,
  widthIn,
} from './flow.js';
import type { LayoutNode } from './layout-node.js';
import {
  autoHeight,
  autoWidth,
  type Axis,
  givenSize,
  insetSum,
  limit,
  resolve,
  sizeProperty,
  type Whole,
  X,
  Y,
} from './sizing.js';
import { breakLines, flexLine, lineLength, type StackItem } from './stack-flex.js';
import type { StackDirection, Wrap } from './stack-types.js';

interface StackValues extends FlowValues {
  readonly direction: StackDirection;
  readonly wrap: Wrap;
}

/** One run of CSS's flexbox algorithm over a stack's children. Sizes here exclude its padding. */
class Stack {
  readonly #node: LayoutNode;
  readonly #values: StackValues;
  readonly #main: Axis;
  readonly #cross: Axis;
  /** By axis: what percentages are of. */
  readonly #whole: readonly [Whole, Whole];
  /** By axis: whether the flow runs leftward or upward. */
  readonly #isBackward: boolean[] = [];

  /** `width` and `height` are the stack's own, where they are definite. */
  constructor(node: LayoutNode, width: Whole, height: Whole) {
    const values = node.host.values as StackValues;
    this.#node = node;
    this.#values = values;
    this.#main = values.direction.startsWith('row') ? X : Y;
    this.#cross = this.#main === X ? Y : X;
    this.#whole = [width && this.#inner(X, width), height && this.#inner(Y, height)];
    this.#isBackward[this.#main] = values.direction.endsWith('reverse');
    this.#isBackward[this.#cross] = values.wrap === 'reverse';
    if (node.host.rtl) this.#isBackward[X] = !this.#isBackward[X];
  }

  /** `room` is 0 for the narrowest form and `Infinity` for the widest. */
  contentWidth(room: number): number {
    const { wrap } = this.#values;
    const gap = this.#gap(X);
    const wholeHeight = this.#whole[Y];
    if (this.#main === Y) {
      if (wrap && room > 0) return this.#crossLength(this.#lines(this.#longestColumn()), gap);
      return largest(
        shownChildren(this.#node),
        (child) =>
          widthIn(child, room, undefined, wholeHeight) + marginsOf(child, X, 0, false).total,
      );
    }

    const items = this.#items();
    const wanted = (item: StackItem): number =>
      widthIn(item.node, room, undefined, wholeHeight, item.definiteCross);
    if (wrap && room === 0) return largest(items, (item) => wanted(item) + item.mainMargins.total);
    for (const item of items) {
      const { grow, shrink } = item.node.host.values;
      const width = wanted(item);
      const canFlex = (width > item.base ? grow : shrink) > 0;
      if (canFlex || !item.hasDefiniteBase) item.main = width;
    }
    return Math.max(lineLength(items, gap), wrap ? this.contentWidth(0) : 0);
  }

  contentHeight(): number {
    const gap = this.#gap(Y);
    if (this.#main === X) return this.#crossLength(this.#flexedLines(this.#whole[X]!), gap);
    return largest(this.#lines(this.#longestColumn()), (line) => lineLength(line, gap));
  }

  arrange(): void {
    const { width, height } = this.#node;
    const { wrap, alignContent } = this.#values;
    const inner = [this.#inner(X, width), this.#inner(Y, height)];
    const crossRoom = inner[this.#cross]!;
    const lines = this.#flexedLines(inner[this.#main]!);
    const gap = this.#gap(this.#cross);
    const sizes = lines.map((line) => (wrap ? this.#lineCross(line) : crossRoom));

    let free = crossRoom - sum(sizes, (size) => size + gap) + gap;
    const growth = stretches(alignContent) && free > 0 ? free / lines.length : 0;
    if (growth > 0) free = 0;
    let position = spaceBefore(alignContent, free, lines.length, wrap === 'reverse');
    lines.forEach((line, index) => {
      const size = sizes[index]! + growth;
      this.#placeLine(line, inner[this.#main]!, position, size);
      position += size + gap + spaceBetween(alignContent, free, lines.length);
    });
  }

  #inner(axis: Axis, size: number): number {
    return Math.max(0, size - insetSum(this.#node, axis));
  }

  #gap(axis: Axis): number {
    return gapOf(this.#values, axis, this.#whole[axis]);
  }

  /** The length at which columns wrap while the stack's own height is not settled. */
  #longestColumn(): number {
    return this.#whole[Y] ?? this.#inner(Y, limit(this.#node, Y, Infinity, undefined));
  }

  #items(): StackItem[] {
    return shownChildren(this.#node).map((child) => this.#item(child));
  }

  #item(node: LayoutNode): StackItem {
    const main = this.#main;
    const cross = this.#cross;
    const whole = this.#whole;
    const crossMargins = marginsOf(node, cross, whole[X], this.#isBackward[cross]!);
    const alignment = alignmentOf(node, this.#values);
    const isStretched = fillsRoom(node, cross, alignment, crossMargins);
    const crossRoom = (whole[cross] ?? Infinity) - crossMargins.total;
    const definiteCross =
      isStretched && !this.#values.wrap && crossRoom < Infinity
        ? limit(node, cross, crossRoom, whole[cross])
        : givenSize(node, cross, whole[cross]);

    const { basis } = node.host.values;
    const stated = resolve(
      node,
      main,
      basis === 'auto' ? sizeProperty(node, main) : basis,
      whole[main],
    );
    const content = (): number =>
      main === X
        ? autoWidth(node, Infinity, definiteCross, whole[Y])
        : autoHeight(node, definiteCross ?? widthIn(node, crossRoom, whole[X], whole[Y]));
    const base = Math.max(stated ?? content(), insetSum(node, main));
    return {
      node,
      mainMargins: marginsOf(node, main, whole[X], this.#isBackward[main]!),
      crossMargins,
      alignment,
      isStretched,
      definiteCross,
      hasDefiniteBase: stated !== undefined,
      base,
      main: limit(node, main, base, whole[main]),
    };
  }

  #lines(room: number): StackItem[][] {
    return breakLines(this.#items(), this.#values.wrap ? room : Infinity, this.#gap(this.#main));
  }

  #flexedLines(room: number): StackItem[][] {
    const main = this.#main;
    const lines = this.#lines(room);
    for (const line of lines) flexLine(line, main, room, this.#gap(main), this.#whole[main]);
    return lines;
  }

  /** Whether percentages inside a child of a column may refer to its height. */
  #isMainDefinite(item: StackItem): boolean {
    const hasRatio = !!item.node.host.values.aspectRatio;
    return this.#whole[Y] !== undefined || item.hasDefiniteBase || hasRatio;
  }

  /** An item's cross size, unless its line stretches it. */
  #crossSize(item: StackItem): number {
    const { node, main, definiteCross, crossMargins } = item;
    const [wholeWidth, wholeHeight] = this.#whole;
    if (definiteCross !== undefined) return definiteCross;
    if (this.#main === X) return limit(node, Y, autoHeight(node, main), wholeHeight);
    const room = (wholeWidth ?? Infinity) - crossMargins.total;
    return widthIn(
      node,
      room,
      wholeWidth,
      wholeHeight,
      this.#isMainDefinite(item) ? main : undefined,
    );
  }

  #lineCross(line: readonly StackItem[]): number {
    return largest(line, (item) => this.#crossSize(item) + item.crossMargins.total);
  }

  #crossLength(lines: readonly StackItem[][], gap: number): number {
    return sum(lines, (line) => this.#lineCross(line)) + gap * Math.max(0, lines.length - 1);
  }

  #placeLine(
    line: readonly StackItem[],
    room: number,
    crossStart: number,
    crossRoom: number,
  ): void {
    const { justifyContent, direction, wrap } = this.#values;
    const gap = this.#gap(this.#main);
    let free = room - lineLength(line, gap);
    const autoCount = sum(line, (item) => item.mainMargins.autoCount);
    const autoMargin = autoCount > 0 && free > 0 ? free / autoCount : 0;
    if (autoMargin > 0) free = 0;
    const step = gap + spaceBetween(justifyContent, free, line.length);

    let position = spaceBefore(justifyContent, free, line.length, direction.endsWith('reverse'));
    for (const item of line) {
      const { node, mainMargins, crossMargins } = item;
      const cross = item.isStretched
        ? limit(node, this.#cross, crossRoom - crossMargins.total, this.#whole[this.#cross])
        : this.#crossSize(item);
      const along = position + mainMargins.before + (mainMargins.isAutoBefore ? autoMargin : 0);
      const across =
        crossStart + alignIn(crossRoom, cross, crossMargins, item.alignment, wrap === 'reverse');
      if (this.#main === X) {
        const isDefinite =
          item.isStretched || item.definiteCross !== undefined || !!node.host.values.aspectRatio;
        this.#place(node, along, across, item.main, cross, isDefinite);
      } else {
        this.#place(node, across, along, cross, item.main, this.#isMainDefinite(item));
      }
      position += item.main + mainMargins.total + mainMargins.autoCount * autoMargin + step;
    }
  }

  /** Places a child at a position that is measured along the flow. */
  #place(
    child: LayoutNode,
    x: number,
    y: number,
    width: number,
    height: number,
    hasDefiniteHeight: boolean,
  ): void {
    const node = this.#node;
    const insets = flowInsets(node);
    child.place(
      this.#isBackward[X] ? node.width - insets.right - x - width : insets.left + x,
      this.#isBackward[Y] ? node.height - insets.bottom - y - height : insets.top + y,
      width,
      height,
      hasDefiniteHeight,
    );
  }
}

export const stackArranger: Arranger = {
  flows: true,
  insets: flowInsets,

  contentWidth(node, kind, height) {
    const room = kind === 'min' ? 0 : Infinity;
    return Math.max(0, new Stack(node, undefined, height).contentWidth(room)) + insetSum(node, X);
  },

  contentHeight(node, width) {
    return new Stack(node, width, undefined).contentHeight() + insetSum(node, Y);
  },

  arrange(node) {
    new Stack(node, node.width, node.hasDefiniteHeight ? node.height : undefined).arrange();
    collapseHiddenChildren(node);
  },
};
