import type { HudWidget, Point } from '../../index.js';
import type { AttributeChanges } from '../document/attribute-edits.js';
import type { Writes } from '../session/session.js';
import { spellLike } from './lengths.js';
import { measure, type Placed, translationOf } from './placed.js';
import { placeAt } from './placing.js';
import { AXES, type Axis, type Face, plus } from './plane.js';

/** How far each widget goes, in the units of its `bounds`. */
export type Steps = ReadonlyMap<Placed, Point>;

/** How far a face goes because its widget moves, or what holds it, or what it is docked to. */
function shiftOfFace(
  stepOf: ReadonlyMap<HudWidget, Point>,
  start: HudWidget,
  startFace: Face,
  axis: Axis,
): number {
  const seen = new Set<HudWidget>();
  let face = startFace;
  for (let link = measure(start); link && !seen.has(link.widget);) {
    const step = stepOf.get(link.widget);
    if (step) return step[axis.position];
    seen.add(link.widget);
    const own = face === axis.far ? link.docks[face] : undefined;
    const dock = own ?? link.docks[axis.near] ?? link.docks[axis.far];
    face = dock?.face ?? axis.near;
    link = measure(dock?.target ?? link.parent);
  }
  return 0;
}

/** Moves widgets together. One that is docked to another of them keeps its padding. */
export function moveBy(steps: Steps): Writes {
  const stepOf = new Map([...steps].map(([{ widget }, step]) => [widget, step]));
  return new Map(
    [...steps].map(([placed, step]) => {
      const box = { ...placed.bounds, ...plus(placed.bounds, step) };
      const changes = placeAt(placed, box, {
        shiftOf: ({ target, face }, axis) => shiftOfFace(stepOf, target, face, axis),
      });
      return [placed.node.key, changes];
    }),
  );
}

/** Moves a widget after layout, which is the only way for a pose to move one in a stack. */
export function translateBy(placed: Placed, step: Point): AttributeChanges {
  const to = plus(translationOf(placed), step);
  const changes = AXES.filter(({ position }) => step[position] !== 0).map(({ position, size }) => {
    const name = `translate-${position}`;
    return [name, spellLike(placed.values[name], to[position], placed.bounds[size])] as const;
  });
  return Object.fromEntries(changes);
}
