import { HudStack, type Point, type Rect } from '../../index.js';
import type { AttributeChanges } from '../document/attribute-edits.js';
import { pairOf, spell, unitsOf } from './lengths.js';
import { pivotOf, type Placed, translationOf } from './placed.js';
import { placeAt, sizeInFlow } from './placing.js';
import { AXES, type Axis, clamp, minus, plus, pointOf, stepThrough, X, Y } from './plane.js';

function limited({ values, frame }: Placed, { size }: Axis, wanted: number): number {
  const least = unitsOf(values[`min-${size}`], frame[size]) ?? 1;
  return clamp(wanted, least, unitsOf(values[`max-${size}`], frame[size]) ?? Infinity);
}

/** A widget's own turn and scale. */
function ownTransform({ values }: Placed): DOMMatrix {
  const scale = pairOf(values.scale);
  return new DOMMatrix().rotate(Number(values.rotation)).scale(scale.x, scale.y);
}

/** The box at which one point of a widget stays where it is on screen, though its pivot moves. */
function boxHolding(placed: Placed, held: Point, sized: Rect): Rect {
  const transform = ownTransform(placed);
  const offsetAt = (size: Rect): Point => {
    const pivot = pointOf(size, pivotOf(placed));
    const arm = stepThrough(transform, minus(pointOf(size, held), pivot));
    return plus(plus(pivot, arm), translationOf(placed, size));
  };
  return { ...sized, ...plus(placed.bounds, minus(offsetAt(placed.bounds), offsetAt(sized))) };
}

/** Makes a widget larger by some of its own units, about a point of it at two fractions. */
export function growBy(placed: Placed, growth: Point, held: Point): AttributeChanges {
  const { bounds, holder, values } = placed;
  const sized = { ...bounds };
  for (const axis of AXES) {
    const more = growth[axis.position];
    if (more !== 0) sized[axis.size] = limited(placed, axis, bounds[axis.size] + more);
  }
  if (holder?.placesChildren) {
    const direction = holder.widget instanceof HudStack && holder.widget.current('direction');
    const main = String(direction).startsWith('row') ? X : Y;
    return sizeInFlow(placed, sized, direction ? main : undefined);
  }
  const ratio = values['aspect-ratio'];
  if (typeof ratio === 'number' && (values.width === 'auto' || values.height === 'auto'))
    return growByRatio(placed, sized, held, ratio);
  return placeAt(placed, boxHolding(placed, held, sized));
}

/** The size that is `auto` stays so, and follows the other. */
function growByRatio(placed: Placed, wanted: Rect, held: Point, ratio: number): AttributeChanges {
  const width = wanted.width === placed.bounds.width ? wanted.height * ratio : wanted.width;
  const box = boxHolding(placed, held, { ...wanted, width, height: width / ratio });
  const follower = placed.values.height === 'auto' ? 'height' : 'width';
  const changes = Object.entries(placeAt(placed, box));
  return Object.fromEntries(changes.filter(([name]) => name !== follower));
}

export function turnBy({ values }: Placed, degrees: number): AttributeChanges {
  return degrees === 0 ? {} : { rotation: spell(Number(values.rotation) + degrees) };
}
