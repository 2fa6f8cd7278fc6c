import { isPercent, resolveLength } from '../values/length.js';
import { parseAnchor } from '../values/points.js';
import type { LayoutNode } from './layout-node.js';
import {
  autoHeight,
  autoWidth,
  type Axis,
  givenSize,
  limit,
  resolve,
  sceneFrame,
  sizeProperty,
  type Whole,
  X,
  Y,
} from './sizing.js';

/* A quantity of a widget is one of these plus an axis. The first four are numbered as `Face` is. */
export const START = 0;
export const END = 2;
export const SIZE = 4;
/** The widest that a container may grow round its children. */
export const WIDTH_LIMIT = 6;

/**
 * Gives the rules their inputs; `NaN` is one that cannot be known. Which inputs a rule reads depends
 * only on the widget's properties, so running it once finds its dependencies.
 */
export interface Solver {
  read(node: LayoutNode, quantity: number): number;
  /** Whether to do without the inputs that only refine a result, because they close a cycle. */
  readonly isLoose: boolean;
  /** Whether positions are the scene's. Otherwise they are the parent's. */
  readonly isInScene?: boolean;
  /** Whether only the reads matter, so that nothing should be measured. */
  readonly isTracing?: boolean;
}

export function axisOf(quantity: number): Axis {
  return (quantity % 2) as Axis;
}

export function ifKnown(value: number | undefined): number | undefined {
  return Number.isNaN(value) ? undefined : value;
}

/** Removes the noise of adding and subtracting positions, so that a move never resizes. */
export function difference(to: number, from: number): number {
  return Math.round((to - from) * 1e8) / 1e8 + 0;
}

function isUnitsOrAuto(size: unknown): boolean {
  return typeof size === 'number' || size === 'auto';
}

/** Whether `x`, `y`, `width` and `height` alone place the node, and none is a percentage. */
export function isPlain({ host: { values }, docks }: LayoutNode): boolean {
  return (
    !docks &&
    values.relativeTo === 'parent' &&
    typeof values.x === 'number' &&
    typeof values.y === 'number' &&
    isUnitsOrAuto(values.width) &&
    isUnitsOrAuto(values.height) &&
    values.anchor === 'top-left' &&
    values.origin === undefined &&
    values.aspectRatio === undefined &&
    values.minWidth === 'auto' &&
    values.maxWidth === 'auto' &&
    values.minHeight === 'auto' &&
    values.maxHeight === 'auto'
  );
}

/** Whether both faces on an axis are held, so that they give the size. */
export function isStretched(node: LayoutNode, axis: Axis): boolean {
  const far = node.docks?.[END + axis];
  if (!far) return false;
  if (node.docks?.[START + axis]) return true;
  const isHeld = far.isInside || node.host.isSet(axis === X ? 'x' : 'y');
  return isHeld && sizeProperty(node, axis) === 'auto';
}

/** Whether the height is known without the content. */
export function isHeightDefinite(node: LayoutNode): boolean {
  const { height, aspectRatio } = node.host.values;
  return height !== 'auto' || !!aspectRatio || isStretched(node, Y);
}

function frameStart(node: LayoutNode, axis: Axis, solver: Solver): number {
  const frame = sceneFrame(node);
  if (!frame) return solver.read(node.parent!, START + axis);
  return solver.isInScene ? frame[axis === X ? 'x' : 'y'] : NaN;
}

function frameSize(node: LayoutNode, axis: Axis, solver: Solver): number {
  const frame = sceneFrame(node);
  return frame?.[axis === X ? 'width' : 'height'] ?? solver.read(node.parent!, SIZE + axis);
}

/** The size of the frame, which is read only if a size on that axis is a percentage. */
export function wholeOf(node: LayoutNode, axis: Axis, solver: Solver): Whole {
  const { values } = node.host;
  const isNeeded =
    isPercent(sizeProperty(node, axis)) ||
    isPercent(axis === X ? values.minWidth : values.minHeight) ||
    isPercent(axis === X ? values.maxWidth : values.maxHeight);
  return isNeeded ? ifKnown(frameSize(node, axis, solver)) : undefined;
}

function fraction(point: string, axis: Axis): number {
  return parseAnchor(point)[axis === X ? 'x' : 'y'];
}

function originOf(node: LayoutNode, axis: Axis): number {
  return fraction(node.host.values.origin ?? node.host.values.anchor, axis);
}

/** Where `anchor` with `x` or `y` points, from the start of the frame. */
function anchorOffset(node: LayoutNode, axis: Axis, solver: Solver): number {
  const { values } = node.host;
  const offset = axis === X ? values.x : values.y;
  const anchor = fraction(values.anchor, axis);
  const whole = anchor !== 0 || isPercent(offset) ? frameSize(node, axis, solver) : 0;
  return anchor * whole + resolveLength(offset, whole);
}

function dockPosition(node: LayoutNode, ownFace: number, solver: Solver): number {
  const { target, face, padding } = node.docks![ownFace]!;
  const axis = axisOf(ownFace);
  const position =
    axisOf(face) === axis
      ? solver.read(target, face)
      : (solver.read(target, START + axis) + solver.read(target, END + axis)) / 2;
  return ownFace < END ? position + padding : position - padding;
}

/** How wide the widget can be without leaving its frame. */
function roomFor(node: LayoutNode, solver: Solver): number {
  const { docks } = node;
  const parent = node.parent!;
  const frameWidth = sceneFrame(node)?.width;
  const whole = frameWidth ?? solver.read(parent, solver.isLoose ? WIDTH_LIMIT : SIZE + X);
  let room = whole;
  if (docks?.[START] ?? docks?.[END]) {
    const face = docks[START] ? START : END;
    if (!solver.isLoose) {
      const offset = solver.read(node, face) - frameStart(node, X, solver);
      room = face === START ? whole - offset : offset;
    }
  } else if (whole < Infinity) {
    const { anchor, x } = node.host.values;
    const offset = fraction(anchor, X) * whole + resolveLength(x, whole);
    const origin = originOf(node, X);
    room = Math.min(
      origin > 0 ? offset / origin : Infinity,
      origin < 1 ? (whole - offset) / (1 - origin) : Infinity,
    );
  }
  const scrolls = frameWidth === undefined && parent.host.scrollsX;
  return scrolls ? Infinity : (ifKnown(room) ?? Infinity);
}

/** The size that docks or `width` and `height` state, before its limits. */
export function statedSize(node: LayoutNode, axis: Axis, solver: Solver): number | undefined {
  if (isStretched(node, axis)) {
    return difference(dockPosition(node, END + axis, solver), solver.read(node, START + axis));
  }
  const size = sizeProperty(node, axis);
  return resolve(node, axis, size, isPercent(size) ? wholeOf(node, axis, solver) : undefined);
}

function widthUsesHeight(node: LayoutNode, solver: Solver): boolean {
  const { flows, keepsShape = false } = node.arranger;
  return !!node.host.values.aspectRatio || ((flows || keepsShape) && !solver.isLoose);
}

/** The height from which an `auto` width may follow. */
function heightBeforeWidth(node: LayoutNode, solver: Solver): number | undefined {
  if (!widthUsesHeight(node, solver)) return givenSize(node, Y, undefined);
  const height = ifKnown(statedSize(node, Y, solver));
  return height === undefined ? height : limit(node, Y, height, wholeOf(node, Y, solver));
}

/** The size that the content asks for, before its limits. `room` is for a width only. */
export function autoSize(node: LayoutNode, axis: Axis, solver: Solver, room?: number): number {
  if (axis === Y) {
    const width = solver.read(node, SIZE + X);
    const wholeHeight = wholeOf(node, Y, solver);
    return solver.isTracing ? 0 : autoHeight(node, width, wholeHeight);
  }
  const { aspectRatio } = node.host.values;
  const height = heightBeforeWidth(node, solver);
  if (aspectRatio && height !== undefined) return height * aspectRatio;
  const wholeWidth = wholeOf(node, X, solver);
  const wholeHeight = widthUsesHeight(node, solver) ? wholeOf(node, Y, solver) : undefined;
  // A stretched widget comes here only in a trial that cannot see one of its docks.
  room ??= isStretched(node, X) ? Infinity : roomFor(node, solver);
  return solver.isTracing ? 0 : autoWidth(node, room, { height, wholeWidth, wholeHeight });
}

/** One quantity of a widget that no stack or grid places. */
export function solve(node: LayoutNode, quantity: number, solver: Solver): number {
  const axis = axisOf(quantity);
  if (quantity >= SIZE) {
    const size = ifKnown(statedSize(node, axis, solver)) ?? autoSize(node, axis, solver);
    return limit(node, axis, size, wholeOf(node, axis, solver));
  }

  const stretched = isStretched(node, axis);
  const isDocked = node.docks?.[quantity];
  if (quantity >= END) {
    // Limits can keep a stretched widget from reaching its dock.
    if (isDocked && (!stretched || solver.isLoose)) return dockPosition(node, quantity, solver);
    return solver.read(node, START + axis) + solver.read(node, SIZE + axis);
  }

  if (isDocked) return dockPosition(node, quantity, solver);
  if (node.docks?.[END + axis] && !stretched) {
    return solver.read(node, END + axis) - solver.read(node, SIZE + axis);
  }
  const origin = stretched ? 0 : originOf(node, axis);
  const before = origin === 0 ? 0 : origin * solver.read(node, SIZE + axis);
  return frameStart(node, axis, solver) + anchorOffset(node, axis, solver) - before;
}
