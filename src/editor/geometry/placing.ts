import type { Rect, WidgetDock } from '../../index.js';
import type { AttributeChanges } from '../document/attribute-edits.js';
import { pairOf, spell, spellLike, unitsOf } from './lengths.js';
import { isInside, type Placed } from './placed.js';
import { AXES, type Axis, axisOf, type Face, FACE_MIDDLES } from './plane.js';

type Changes = Record<string, string | undefined>;

export interface PlacingOptions {
  /** How far the same edit moves a dock's target. */
  readonly shiftOf?: (dock: WidgetDock, axis: Axis) => number;
  /** The sizes that must be written even if they stay as they are. */
  readonly pins?: readonly Axis[];
}

const isSame = (a: number, b: number): boolean => Math.abs(a - b) < 0.005;

export function spellDock(target: string, face: Face, padding: number): string {
  return isSame(padding, 0) ? `${target}.${face}` : `${target}.${face} ${spell(padding)}`;
}

/** The padding that puts a face of `box` where it is, from a face of `target`. */
export function paddingBetween(box: Rect, own: Face, target: Rect, face: Face): number {
  const { position, size, near } = axisOf(own);
  const placeOf = (rect: Rect, side: Face): number =>
    rect[position] + FACE_MIDDLES[side][position] * rect[size];
  const gap = placeOf(box, own) - placeOf(target, face);
  return own === near ? gap : -gap;
}

/** Whether both faces on an axis are held, so that they give the size. */
export function isStretched({ docks, node, values, widget }: Placed, axis: Axis): boolean {
  const far = docks[axis.far];
  if (!far || docks[axis.near]) return !!far;
  const isHeld = node.attributes.has(axis.position) || isInside(far.target, widget);
  return isHeld && values[axis.size] === 'auto';
}

function padDocks(placed: Placed, box: Rect, axis: Axis, { shiftOf }: PlacingOptions): Changes {
  const changes: Changes = {};
  for (const own of [axis.near, axis.far]) {
    const dock = placed.docks[own];
    if (!dock) continue;
    const { target, face } = dock;
    const bounds = { ...placed.dockBounds[own]! };
    bounds[axis.position] += isInside(target, placed.widget)
      ? box[axis.position] - placed.bounds[axis.position]
      : (shiftOf?.(dock, axis) ?? 0);
    const padding = paddingBetween(box, own, bounds, face);
    const name = /^\s*(\S+)\.\w+/.exec(String(placed.values[`dock-${own}`]))![1]!;
    if (!isSame(padding, dock.padding)) changes[`dock-${own}`] = spellDock(name, face, padding);
  }
  return changes;
}

function placeOnAxis(placed: Placed, box: Rect, axis: Axis, options: PlacingOptions): Changes {
  const { values, frame, docks, bounds } = placed;
  const { position, size } = axis;
  const changes = padDocks(placed, box, axis, options);
  const stretched = isStretched(placed, axis);
  const whole = frame[size];
  if (!stretched && (!isSame(box[size], bounds[size]) || options.pins?.includes(axis)))
    changes[size] = spellLike(values[size], box[size], whole);
  if (docks[axis.near] || (docks[axis.far] && !stretched)) return changes;

  const anchor = pairOf(values.anchor)[position];
  const origin = stretched ? 0 : pairOf(values.origin ?? values.anchor)[position];
  const offset = box[position] + origin * box[size] - frame[position] - anchor * whole;
  if (!isSame(offset, unitsOf(values[position], whole) ?? 0))
    changes[position] = spellLike(values[position], offset, whole);
  return changes;
}

/**
 * The attributes that give a widget a new box, in its author's way: docks get other paddings,
 * percentages stay percentages, and offsets are from the same anchor.
 */
export function placeAt(placed: Placed, box: Rect, options: PlacingOptions = {}): AttributeChanges {
  const [across, down] = AXES.map((axis) => placeOnAxis(placed, box, axis, options));
  return { ...across, ...down };
}

/** The same for a widget that a stack or a grid places, which has only its size to give. */
export function sizeInFlow({ values, frame, bounds }: Placed, box: Rect, main?: Axis): Changes {
  const changes: Changes = {};
  for (const axis of AXES) {
    const { size } = axis;
    if (isSame(box[size], bounds[size])) continue;
    changes[size] = spellLike(values[size], box[size], frame[size]);
    // Either would overrule the size.
    if (axis === main) Object.assign(changes, { grow: undefined, basis: undefined });
  }
  return changes;
}
