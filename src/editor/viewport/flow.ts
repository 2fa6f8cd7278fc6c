import { HudStack, type Point, type Rect } from '../../index.js';
import type { SceneNode } from '../document/scene-tree.js';
import { measure, type Measured, spaceIn } from '../geometry/placed.js';
import { type Axis, clamp, distance, through, X, Y } from '../geometry/plane.js';
import { keyOf } from '../preview/pattern.js';
import type { Session } from '../session/session.js';
import type { Line } from './gestures/gesture.js';

interface Member {
  readonly node: SceneNode;
  readonly bounds: Rect;
}

/** A place between two widgets of a stack or a grid. */
export interface Gap {
  /** The element that follows it in the file, unless it is last. */
  readonly before: SceneNode | undefined;
  /** In the scene's units. */
  readonly line: Line;
}

export function nodeAfter(node: SceneNode, siblings: readonly SceneNode[]): SceneNode | undefined {
  return siblings[siblings.indexOf(node) + 1];
}

/** The children of one element as a stack or a grid has laid them out. */
export class Flow {
  /** Those that show, in the file's order. */
  readonly members: readonly Member[];
  readonly axis: Axis;
  /** 1 if later ones lie further right or down, else -1. */
  readonly sense: number;
  readonly siblings: readonly SceneNode[];

  constructor(
    { scene }: Session,
    private readonly holder: Measured,
    parent: SceneNode | undefined,
  ) {
    this.siblings = parent?.children ?? scene.tree.roots;
    const shown = holder.children
      .flatMap((child) => measure(child) ?? [])
      .filter((child) => child.shown);
    const boundsByKey = new Map(shown.map(({ widget, bounds }) => [keyOf(widget), bounds]));
    this.members = this.siblings.flatMap((node) => {
      const bounds = boundsByKey.get(node.key);
      return bounds ? [{ node, bounds }] : [];
    });
    // Read from where they lie, this holds for reversed and mirrored flows, and for any tag.
    const [first, second] = this.members.map(({ bounds }) => bounds);
    const isRow =
      holder.widget instanceof HudStack
        ? holder.widget.current('direction').startsWith('row')
        : !!first &&
          !!second &&
          second.y < first.y + first.height &&
          first.y < second.y + second.height;
    this.axis = isRow ? X : Y;
    const { position } = this.axis;
    this.sense = first && second && second[position] < first[position] ? -1 : 1;
  }

  /** The gap nearest to a point of the scene. An empty flow has none. */
  gapAt(scenePoint: Point): Gap | undefined {
    const point = through(spaceIn(this.holder).inverse(), scenePoint);
    const reachOf = ({ bounds: { x, y, width, height } }: Member): number =>
      distance(point, { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) });
    const [nearest] = this.members.toSorted((a, b) => reachOf(a) - reachOf(b));
    if (!nearest) return undefined;

    const { node, bounds } = nearest;
    const { position, size } = this.axis;
    const isBeyond = point[position] > bounds[position] + bounds[size] / 2;
    return {
      before: isBeyond === this.sense > 0 ? nodeAfter(node, this.siblings) : node,
      line: this.#edgeOf(bounds, isBeyond),
    };
  }

  /** The edge at which something would come in before an element of the file, or else last. */
  lineBefore(before: SceneNode | undefined): Line | undefined {
    const next = before && this.members.find(({ node }) => node.start >= before.start);
    const member = next ?? this.members.at(-1);
    return member && this.#edgeOf(member.bounds, !next === this.sense > 0);
  }

  #edgeOf(bounds: Rect, isFar: boolean): Line {
    const toScene = spaceIn(this.holder);
    const { position, size } = this.axis;
    const edge = { [position]: bounds[position] + (isFar ? bounds[size] : 0) };
    const far = { x: bounds.x + bounds.width, y: bounds.y + bounds.height };
    return [through(toScene, { ...bounds, ...edge }), through(toScene, { ...far, ...edge })];
  }
}
