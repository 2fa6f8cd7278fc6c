import { HudInstance, type HudWidget, type Point, type Rect } from '../../index.js';
import { backgroundOf } from '../background/background.js';
import { type SceneNode, templateOf } from '../document/scene-tree.js';
import {
  covers,
  measure,
  type Measured,
  outlineOf,
  place,
  type Placed,
} from '../geometry/placed.js';
import { contains } from '../geometry/plane.js';
import { keyOf } from '../preview/pattern.js';
import type { Board } from './board.js';

export interface Shown {
  readonly node: SceneNode;
  readonly measured: Measured;
}

/**
 * The widgets of the file that show, from back to front, whether or not they take presses. Those of
 * a prefab are left out, unless `entersPrefab` says otherwise.
 */
export function shownWidgets(
  { preview, session }: Board,
  entersPrefab: (inner: SceneNode) => boolean = () => false,
): Shown[] {
  const found: Shown[] = [];
  const background = backgroundOf(session.scene);
  const visit = (widget: HudWidget, isInPrefab: boolean): void => {
    const measured = measure(widget);
    if (!measured?.shown) return;
    const node = session.scene.node(keyOf(widget));
    if (node && isInPrefab && !entersPrefab(node)) return;
    if (node && node !== background) found.push({ node, measured });
    const isPrefab = widget instanceof HudInstance || (isInPrefab && !node);
    for (const child of measured.children)
      visit(child, isPrefab && !isOwnChild(session.scene.node(keyOf(child)), node));
  };
  for (const child of measure(preview.scene)?.children ?? []) visit(child, false);
  return found;
}

function isOwnChild(child: SceneNode | undefined, parent: SceneNode | undefined): boolean {
  return !!child && !!parent && child.parent === parent;
}

/** What a click can select. A prefab counts as one widget until something in it is selected. */
export function pickable(board: Board): Shown[] {
  const entered = new Set(board.session.selection.map(templateOf));
  return shownWidgets(board, (inner) => entered.has(templateOf(inner)));
}

/** Those that are at a point, from front to back. */
export function widgetsAt(shown: readonly Shown[], point: Point): Placed[] {
  return shown
    .filter(({ measured }) => contains(measured.clip, point) && covers(measured, point))
    .flatMap(({ node, measured }) => place(node, measured.widget) ?? [])
    .reverse();
}

export function isWhollyIn(measured: Measured, area: Rect): boolean {
  return outlineOf(measured).every((corner) => contains(area, corner));
}
