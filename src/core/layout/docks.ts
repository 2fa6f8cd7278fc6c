import { HudError } from '../errors.js';
import { type Face, FACES, parseDock } from '../values/dock.js';
import type { Placement } from './host.js';
import type { LayoutNode } from './layout-node.js';

export interface ResolvedDock {
  readonly target: LayoutNode;
  readonly face: Face;
  readonly padding: number;
  /** Whether the target is inside the docked widget, which then grows round it. */
  readonly isInside: boolean;
}

/** The docks in effect, by the face that they hold. */
export type Docks = (ResolvedDock | undefined)[];

const PROPERTIES = ['dockLeft', 'dockTop', 'dockRight', 'dockBottom'] as const;

function hasDocks(values: Placement): boolean {
  return !!(values.dockLeft ?? values.dockTop ?? values.dockRight ?? values.dockBottom);
}

function canDock(node: LayoutNode): boolean {
  return hasDocks(node.host.values) && node.parent?.arranger.flows === false;
}

/** Whether the node's box depends on anything but its parent's size and its own content. */
export function isLinked(node: LayoutNode): boolean {
  const { values } = node.host;
  if (values.relativeTo !== 'parent') return true;
  return (
    canDock(node) &&
    PROPERTIES.some((name) => values[name] && parseDock(values[name]).target !== 'parent')
  );
}

export function reportDock(node: LayoutNode, face: number, problem: string): void {
  const dock = `dock-${FACES[face]}="${node.host.values[PROPERTIES[face]!]}"`;
  node.host.report(new HudError('invalid-dock', `${dock} is ignored: ${problem}`));
}

function isWithin(node: LayoutNode, ancestor: LayoutNode): boolean {
  let above: LayoutNode | undefined = node;
  while (above && above !== ancestor) above = above.parent;
  return above === ancestor;
}

function findProblem(
  node: LayoutNode,
  { target, face }: ResolvedDock,
  earlier: Docks,
  root: LayoutNode,
): string | undefined {
  if (target === node) return 'a widget cannot dock to itself. Name another widget, or "parent".';
  if (!isWithin(target, root)) {
    return `${target.host.describe()} is in another scene. Dock to a widget of the same scene.`;
  }
  const twin = earlier.findIndex((other) => other?.target === target && other.face === face);
  if (twin < 0) return undefined;
  const taken = `the ${FACES[face]} face of ${target.host.describe()}`;
  return `dock-${FACES[twin]} already docks to ${taken}. Give each dock a face of its own.`;
}

/** Looks up the node's targets. Docks that cannot hold are reported and left out. */
export function resolveDocks(node: LayoutNode, root: LayoutNode): Docks | undefined {
  if (!canDock(node)) return undefined;
  const { host, parent } = node;
  const docks: Docks = [undefined, undefined, undefined, undefined];
  PROPERTIES.forEach((name, ownFace) => {
    const text = host.values[name];
    if (!text) return;
    const { target: id, face, padding } = parseDock(text);
    const target = id === 'parent' ? parent : id === 'scene' ? root : host.findDockTarget(id);
    if (!target) return;
    const dock = { target, face, padding, isInside: isWithin(target, node) };
    const problem = findProblem(node, dock, docks, root);
    if (problem) reportDock(node, ownFace, problem);
    else docks[ownFace] = dock;
  });
  return docks;
}

export function sameTargets(a: Docks | undefined, b: Docks | undefined): boolean {
  return FACES.every(
    (_, face) =>
      a?.[face]?.target === b?.[face]?.target && a?.[face]?.isInside === b?.[face]?.isInside,
  );
}
