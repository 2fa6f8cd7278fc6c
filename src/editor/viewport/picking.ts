import { HudInstance, type HudWidget, type Point, type Rect } from '../../index.js';
import { backgroundOf } from '../background/background.js';
import { isWithin, type SceneNode, templateOf } from '../document/scene-tree.js';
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

/**
 * The widgets of the file that show, from back to front, whether or not they take presses. Those of
 * a prefab are left out, unless `entersPrefab` says otherwise.
 */
export function shownWidgets(
  { preview, session }: Board,
  entersPrefab: (inner: SceneNode) => boolean = () => false,
): { node: SceneNode; measured: Measured }[] {
  const found: { node: SceneNode; measured: Measured }[] = [];
  const background = backgroundOf(session.scene);
  const visit = (widget: HudWidget, isInPrefab: boolean): void => {
    const measured = measure(widget);
    if (!measured?.isShown) return;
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

/** The widgets at a point, from front to back. A prefab counts as one until it has been entered. */
export function widgetsAt(board: Board, point: Point, entersPrefabs = false): Placed[] {
  const { selection } = board.session;
  const isEntered = (inner: SceneNode): boolean => {
    const template = templateOf(inner);
    return entersPrefabs || (!!template && selection.some((node) => isWithin(node, template)));
  };
  return shownWidgets(board, isEntered)
    .filter(({ measured }) => contains(measured.clip, point) && covers(measured, point))
    .flatMap(({ node, measured }) => place(node, measured.widget) ?? [])
    .reverse();
}

export function isWhollyIn(measured: Measured, area: Rect): boolean {
  return outlineOf(measured).every((corner) => contains(area, corner));
}
