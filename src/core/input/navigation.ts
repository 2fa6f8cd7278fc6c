import { transformRect } from '../geometry/matrix.js';
import { overlaps } from '../geometry/rect.js';
import { chainInLayer, closest, contains } from '../tree/ancestry.js';
import type { WidgetNode } from '../tree/node.js';
import { canFocus, firstFocusable, groupEntered, isFocusable, lastPlaceIn } from './focus-order.js';

const HEADINGS = {
  left: { axis: 0, sign: -1, override: 'navLeft' },
  right: { axis: 0, sign: 1, override: 'navRight' },
  up: { axis: 1, sign: -1, override: 'navUp' },
  down: { axis: 1, sign: 1, override: 'navDown' },
} as const;

export type Heading = keyof typeof HEADINGS;

export function isHeading(action: string): action is Heading {
  return Object.hasOwn(HEADINGS, action);
}

/** A step sideways counts for this many ahead, so a widget in line beats a nearer one off it. */
const SIDEWAYS_COST = 4;
/** Wrapping looks from this far behind everything, and all but insists on staying in line. */
const FAR = 1e7;
/** In device pixels. A widget that ends level with this one is not ahead of it. */
const HAIR = 0.001;

/** A widget that a mask hides can be reached only from inside that mask, which may scroll to it. */
function isInSight(candidate: WidgetNode, from: WidgetNode): boolean {
  const mask = closest(candidate.parent, (ancestor) => ancestor.clipsChildren);
  if (!mask || contains(mask, from)) return true;
  const { matrix, clip } = candidate.pose;
  const pixels = transformRect(matrix, candidate.box);
  const opening = transformRect(mask.pose.matrix, mask.box);
  return overlaps(pixels, opening) && (overlaps(pixels, clip.bounds) || isInSight(mask, from));
}

/** The widget in `scope` that lies best in a direction, of those that pass a test. */
function bestIn(
  scope: WidgetNode,
  from: WidgetNode,
  heading: Heading,
  wraps: boolean,
  passes: (candidate: WidgetNode) => boolean,
): WidgetNode | undefined {
  const { nodes, boxes } = from.scene!.index;
  const { sides } = boxes;
  const { axis, sign } = HEADINGS[heading];
  // Offsets into a packed box. With `sign`, they turn every heading into one of rising numbers.
  const near = sign > 0 ? axis : axis + 2;
  const far = sign > 0 ? axis + 2 : axis;
  const low = 1 - axis;
  const high = 3 - axis;
  const own = from.slot * 4;
  const ownLength = sign * (sides[own + far]! - sides[own + near]!);
  const front = sign * sides[own + far]! - (wraps ? FAR : 0);
  const ownLow = sides[own + low]!;
  const ownHigh = sides[own + high]!;

  let best: WidgetNode | undefined;
  let bestCost = Infinity;
  /** What a candidate must meet, to be ahead and cheaper than the best. */
  const area = [-Infinity, -Infinity, Infinity, Infinity];
  area[near] = sign * (front + HAIR);
  const consider = (slot: number): void => {
    const at = slot * 4;
    const ahead = sign * sides[at + near]! - front;
    if (ahead <= -ownLength / 2) return;
    const aside = Math.max(sides[at + low]! - ownHigh, ownLow - sides[at + high]!);
    const offCentre = Math.abs(sides[at + low]! + sides[at + high]! - ownLow - ownHigh);
    const detour = aside < 0 ? 0 : ownLength / 2 + aside * (wraps ? FAR : SIDEWAYS_COST);
    const cost = Math.max(ahead, 0) + detour + offCentre / 100;
    if (cost >= bestCost || !passes(nodes[slot]!)) return;
    best = nodes[slot];
    bestCost = cost;
    area[far] = sign * (front + cost);
    area[low] = ownLow - cost / SIDEWAYS_COST;
    area[high] = ownHigh + cost / SIDEWAYS_COST;
  };
  // Going outward from its own slot tends to find a neighbour early, which prunes the rest.
  for (const step of [1, -1] as const) {
    const end = step > 0 ? scope.slotEnd : scope.slot;
    let slot = boxes.seek(area, from.slot + step, end, step);
    for (; slot !== end; slot = boxes.seek(area, slot + step, end, step)) consider(slot);
  }
  return best;
}

function nearestIn(
  scope: WidgetNode,
  from: WidgetNode,
  heading: Heading,
  player: number,
  wraps: boolean,
): WidgetNode | undefined {
  const isEligible = (node: WidgetNode): boolean =>
    canFocus(node, player) &&
    !contains(node, from) &&
    !contains(from, node) &&
    isInSight(node, from);
  // The whole test is dear, and the best of those that take focus at all seldom fails it.
  const likely = bestIn(scope, from, heading, wraps, isFocusable);
  return !likely || isEligible(likely) ? likely : bestIn(scope, from, heading, wraps, isEligible);
}

/** Entering a `nav-group` from outside returns to the widget that was last focused in it. */
function throughGroups(target: WidgetNode, from: WidgetNode, player: number): WidgetNode {
  const entered = groupEntered(target, from);
  return (entered && lastPlaceIn(entered, player)) ?? target;
}

/** The widget that a push in one direction leads to. The tree and its poses must be current. */
export function navigate(
  from: WidgetNode,
  heading: Heading,
  player: number,
): WidgetNode | undefined {
  const id = from.values[HEADINGS[heading].override];
  const named = id ? from.client.find(id, `nav-${heading}`) : undefined;
  const chosen = named && firstFocusable(named, player);
  if (chosen) return chosen === named ? chosen : throughGroups(chosen, from, player);

  for (const scope of chainInLayer(from).slice(1)) {
    const { navGroup, navWrap } = scope.values;
    if (scope.parent && !scope.lift && !navGroup && !navWrap && !scope.clipsChildren) continue;
    const found =
      nearestIn(scope, from, heading, player, false) ??
      (navWrap ? wrapTarget(scope, from, heading, player) : undefined);
    if (found) return throughGroups(found, from, player);
  }
  return undefined;
}

const OPPOSITES = { left: 'right', right: 'left', up: 'down', down: 'up' } as const;

/** A column does not wrap sideways: there must be something behind to come round to. */
function wrapTarget(
  scope: WidgetNode,
  from: WidgetNode,
  heading: Heading,
  player: number,
): WidgetNode | undefined {
  const behind = nearestIn(scope, from, OPPOSITES[heading], player, false);
  return behind && nearestIn(scope, from, heading, player, true);
}
