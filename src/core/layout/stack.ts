import { spaceBefore, spaceBetween, stretches } from './alignment.js';
import type { Arranger } from './arranger.js';
import { EPSILON } from './content-size.js';
import { type Flow, flowArranger, roomOf, type Surroundings } from './flow-arranger.js';
import {
  alignIn,
  alignmentOf,
  fillsRoom,
  type FlowValues,
  gapOf,
  gapsBetween,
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
  innerSize,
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

/** CSS's flexbox algorithm. */
class Stack implements Flow {
  readonly #node: LayoutNode;
  readonly #values: StackValues;
  readonly #main: Axis;
  readonly #cross: Axis;
  /** By axis: what percentages are of. */
  readonly #whole: readonly [Whole, Whole];
  /** The length at which columns wrap. */
  readonly #longestColumn: number;
  /** By axis: whether the flow runs leftward or upward. */
  readonly #isBackward: boolean[] = [];

  constructor(node: LayoutNode, known: Surroundings) {
    const values = node.host.values as StackValues;
    this.#node = node;
    this.#values = values;
    this.#main = values.direction.startsWith('row') ? X : Y;
    this.#cross = this.#main === X ? Y : X;
    const height = roomOf(node, Y, known);
    this.#longestColumn = height.max;
    this.#whole = [roomOf(node, X, known).definite, height.definite];
    this.#isBackward[this.#main] = values.direction.endsWith('reverse');
    this.#isBackward[this.#cross] = values.wrap === 'reverse';
    if (node.host.rtl) this.#isBackward[X] = !this.#isBackward[X];
  }

  contentWidth(room: number): number {
    return this.#main === X ? this.#rowWidth(room) : this.#columnsWidth(room);
  }

  contentHeight(): number {
    const gap = this.#gap(Y);
    if (this.#main === Y) return largest(this.#lines(), (line) => lineLength(line, gap));
    const lines = this.#flexedLines(this.#whole[X]!);
    return sum(lines, (line) => this.#lineCross(line)) + gapsBetween(lines, gap);
  }

  arrange(): void {
    const { width, height } = this.#node;
    const { wrap, alignContent } = this.#values;
    const inner = [innerSize(this.#node, X, width), innerSize(this.#node, Y, height)];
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

  #columnsWidth(room: number): number {
    const width = (child: LayoutNode): number =>
      widthIn(child, room, undefined, this.#whole[Y]) + marginsOf(child, X, 0, false).total;
    if (!this.#values.wrap || room === 0) return largest(shownChildren(this.#node), width);
    const lines = this.#lines();
    const widths = sum(lines, (line) => largest(line, (item) => width(item.node)));
    return widths + gapsBetween(lines, this.#gap(X));
  }

  #rowWidth(room: number): number {
    const { wrap } = this.#values;
    const items = this.#items();
    const wanted = (item: StackItem): number =>
      widthIn(item.node, room, undefined, this.#whole[Y], item.definiteCross);
    if (wrap && room === 0) return largest(items, (item) => wanted(item) + item.mainMargins.total);
    for (const item of items) {
      const { grow, shrink } = item.node.host.values;
      const width = wanted(item);
      const canFlex = (width > item.base ? grow : shrink) > 0;
      if (canFlex || !item.hasDefiniteBase) item.main = width;
    }
    return Math.max(lineLength(items, this.#gap(X)), wrap ? this.contentWidth(0) : 0);
  }

  #gap(axis: Axis): number {
    return gapOf(this.#values, axis, this.#whole[axis]);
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
        ? autoWidth(node, Infinity, {
            height: definiteCross,
            wholeWidth: whole[X],
            wholeHeight: whole[Y],
          })
        : autoHeight(node, definiteCross ?? widthIn(node, crossRoom, whole[X], whole[Y]), whole[Y]);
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

  #lines(): StackItem[][] {
    return this.#wrap(this.#items(), this.#main === X ? this.#whole[X]! : this.#longestColumn);
  }

  #wrap(items: readonly StackItem[], room: number): StackItem[][] {
    return breakLines(items, this.#values.wrap ? room : Infinity, this.#gap(this.#main));
  }

  #flexedLines(room: number): StackItem[][] {
    const main = this.#main;
    const gap = this.#gap(main);
    let lines = this.#lines();
    // A column that its parent has shrunk wraps at the height that it got.
    if (lines.some((line) => lineLength(line, gap) > room + EPSILON))
      lines = this.#wrap(lines.flat(), room);
    for (const line of lines) flexLine(line, main, room, gap, this.#whole[main]);
    return lines;
  }

  /** Whether percentages inside a child of a column may refer to its height. */
  #isMainDefinite(item: StackItem): boolean {
    const hasRatio = !!item.node.host.values.aspectRatio;
    return this.#whole[Y] !== undefined || item.hasDefiniteBase || hasRatio;
  }

  /** An item's cross size in `room`, unless its line stretches it. */
  #crossSize(item: StackItem, room = this.#whole[X] ?? Infinity): number {
    const { node, main, definiteCross, crossMargins } = item;
    const [wholeWidth, wholeHeight] = this.#whole;
    if (definiteCross !== undefined) return definiteCross;
    if (this.#main === X) return limit(node, Y, autoHeight(node, main, wholeHeight), wholeHeight);
    const height = this.#isMainDefinite(item) ? main : undefined;
    return widthIn(node, room - crossMargins.total, wholeWidth, wholeHeight, height);
  }

  #lineCross(line: readonly StackItem[]): number {
    return largest(line, (item) => this.#crossSize(item) + item.crossMargins.total);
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
        : this.#crossSize(item, crossRoom);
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
    const insets = node.arranger.insets(node);
    child.place(
      this.#isBackward[X] ? node.width - insets.right - x - width : insets.left + x,
      this.#isBackward[Y] ? node.height - insets.bottom - y - height : insets.top + y,
      width,
      height,
      hasDefiniteHeight,
      this.#whole[Y],
    );
  }
}

export const stackArranger: Arranger = {
  ...flowArranger(Stack),

  wrapsByHeight({ host }) {
    const { wrap, direction } = host.values as StackValues;
    return !!wrap && direction.startsWith('column');
  },
};
