export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export interface Edges {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const EMPTY_RECT: Rect = { x: 0, y: 0, width: 0, height: 0 };
export const NO_EDGES: Edges = { top: 0, right: 0, bottom: 0, left: 0 };

export function fromSides(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function isEmpty(rect: Size): boolean {
  return !(rect.width > 0 && rect.height > 0);
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}

export function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** Whether two rectangles, neither of them empty, share any area. */
export function overlaps(a: Rect, b: Rect): boolean {
  return a.y < b.y + b.height && b.y < a.y + a.height && a.x < b.x + b.width && b.x < a.x + a.width;
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** The left and top sides are inside, the right and bottom outside, so neighbours never tie. */
export function containsPoint(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/** Whether a point lies in a box at the origin whose corners are rounded. */
export function roundedBoxContains(size: Size, radius: number, { x, y }: Point): boolean {
  if (x < 0 || y < 0 || x >= size.width || y >= size.height) return false;
  const corner = Math.min(radius, size.width / 2, size.height / 2);
  const pastX = Math.max(corner - x, x - (size.width - corner), 0);
  const pastY = Math.max(corner - y, y - (size.height - corner), 0);
  return Math.hypot(pastX, pastY) <= corner;
}

export function union(a: Rect, b: Rect): Rect {
  if (isEmpty(a)) return b;
  if (isEmpty(b) || encloses(a, b)) return a;
  return fromSides(
    Math.min(a.x, b.x),
    Math.min(a.y, b.y),
    Math.max(a.x + a.width, b.x + b.width),
    Math.max(a.y + a.height, b.y + b.height),
  );
}

export function intersection(a: Rect, b: Rect): Rect {
  if (encloses(b, a)) return a;
  const shared = fromSides(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  );
  return isEmpty(shared) ? EMPTY_RECT : shared;
}

export function inflate({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function inset({ x, y, width, height }: Rect, edges: Edges): Rect {
  return {
    x: x + edges.left,
    y: y + edges.top,
    width: Math.max(0, width - edges.left - edges.right),
    height: Math.max(0, height - edges.top - edges.bottom),
  };
}

export function offset({ x, y, width, height }: Rect, by: Point): Rect {
  return { x: x + by.x, y: y + by.y, width, height };
}

/** The smallest rectangle of whole pixels that holds this one. */
export function roundOut({ x, y, width, height }: Rect): Rect {
  return fromSides(Math.floor(x), Math.floor(y), Math.ceil(x + width), Math.ceil(y + height));
}

function snapSpan(start: number, length: number): [start: number, end: number] {
  const from = Math.round(start);
  const to = Math.round(start + length);
  return from === to && length > 0 ? [Math.floor(start), Math.floor(start) + 1] : [from, to];
}

/** Moves each side to the nearest pixel. A hairline keeps one pixel. */
export function snapToPixels(rect: Rect): Rect {
  const [left, right] = snapSpan(rect.x, rect.width);
  const [top, bottom] = snapSpan(rect.y, rect.height);
  return fromSides(left, top, right, bottom);
}
