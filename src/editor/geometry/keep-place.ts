import type { Rect } from '../../index.js';
import type { AttributeChanges } from '../document/attribute-edits.js';
import type { SceneNode } from '../document/scene-tree.js';
import type { Preview } from '../preview/preview.js';
import { pairOf, spell, unitsOf } from './lengths.js';
import {
  holderOf,
  type Measured,
  pivotOf,
  place,
  type Placed,
  spaceIn,
  translationOf,
} from './placed.js';
import { placeAt } from './placing.js';
import { AXES, type Axis, FACES, isInvertible, minus, pointOf, through } from './plane.js';

const DOCKS = FACES.map((face) => `dock-${face}`);
const FREE_PLACING = ['x', 'y', 'anchor', 'origin', ...DOCKS];
const FLOW_PLACING = ['grow', 'shrink', 'basis', 'margin', 'align-self', 'column', 'row'];

function without(names: readonly string[]): AttributeChanges {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

/** The `rotation` and `scale` that come nearest to a matrix. A widget cannot be sheared. */
function turnAndScale({ values }: Placed, { a, b, c, d }: DOMMatrix): AttributeChanges {
  const old = pairOf(values.scale);
  const x = Math.hypot(a, b) * Math.sign(old.x);
  const [scaleX, scaleY] = [spell(x, 4), spell((a * d - b * c) / x, 4)];
  const degrees = (Math.atan2(b / x, a / x) * 180) / Math.PI;
  const turn = Number(spell(degrees - Number(values.rotation))) % 360;
  const scale = scaleX === scaleY ? scaleX : `${scaleX} ${scaleY}`;
  const isScaled = scaleX !== spell(old.x, 4) || scaleY !== spell(old.y, 4);
  return {
    ...(turn !== 0 && { rotation: spell(degrees) === '0' ? undefined : spell(degrees) }),
    ...(isScaled && { scale: scale === '1' ? undefined : scale }),
  };
}

/** The sizes that a widget owes to its stack or its grid, and would lose outside it. */
function sizesFromFlow(preview: Preview, { node, widget, bounds }: Placed): Axis[] {
  const loose = { ...without(FLOW_PLACING), 'align-self': 'start', margin: 'auto' };
  preview.try(new Map([[node.key, loose]]));
  const own = widget.bounds;
  preview.endTrials();
  return AXES.filter(({ size }) => own[size] !== bounds[size]);
}

/** The widget as it would be in another parent, before anything of its own has changed. */
function adopted(placed: Placed, holder: Measured): Placed {
  const dockBounds = { ...placed.dockBounds };
  for (const face of FACES)
    if (/^\s*parent\./.test(String(placed.values[`dock-${face}`])))
      dockBounds[face] = holder.bounds;
  const frame = placed.widget.current('relative-to') === 'parent' ? holder.bounds : placed.frame;
  return { ...placed, dockBounds, frame, holder };
}

function sizesFromFrame({ values, frame }: Placed, moved: Placed): Axis[] {
  return AXES.filter(
    ({ size }) => unitsOf(values[size], frame[size]) !== unitsOf(values[size], moved.frame[size]),
  );
}

function boxUnder(placed: Placed, own: DOMMatrix): Rect {
  const pivot = pointOf(placed.bounds, pivotOf(placed));
  return { ...placed.bounds, ...minus(minus(through(own, pivot), pivot), translationOf(placed)) };
}

/**
 * The attributes that keep a widget where it is on screen, at the same size and angle, once it is in
 * `parent` (or at the top of the file). Ask before the move, and write the answer with it. A stack
 * or a grid places the widget itself, so there the answer only drops what would be ignored.
 */
export function keepPlace(
  preview: Preview,
  node: SceneNode,
  parent: SceneNode | undefined,
): AttributeChanges {
  const placed = place(node, preview.elementOf(node.key));
  const holder = holderOf(preview, parent);
  if (!placed?.holder || !holder || holder.widget === placed.parent) return {};
  if (holder.placesChildren) return without(FREE_PLACING);
  const space = spaceIn(holder);
  if (!placed.shown || !isInvertible(space) || !isInvertible(placed.matrix)) return {};

  const own = space.inverse().multiply(placed.matrix);
  const moved = adopted(placed, holder);
  const wasInFlow = placed.holder.placesChildren;
  const pins = [
    ...sizesFromFrame(placed, moved),
    ...(wasInFlow ? sizesFromFlow(preview, placed) : []),
  ];
  return {
    ...(wasInFlow && without([...FLOW_PLACING, ...DOCKS])),
    ...placeAt(moved, boxUnder(placed, own), { pins }),
    ...turnAndScale(placed, own),
  };
}
