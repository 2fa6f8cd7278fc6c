import type { AttributeChanges } from '../../document/attribute-edits.js';
import { attributeOf, isWithin, type SceneNode, templateOf } from '../../document/scene-tree.js';
import { isInside, measure, type Measured, type Placed } from '../../geometry/placed.js';
import { isStretched, paddingBetween, placeAt, spellDock } from '../../geometry/placing.js';
import { axisOf, type Face } from '../../geometry/plane.js';
import { nameOf } from '../../hierarchy/kinds.js';
import { ensureId, idFor } from '../../hierarchy/new-id.js';
import type { Board } from '../board.js';
import { shownWidgets } from '../picking.js';
import { refusalOfDock } from './dock-check.js';

/** Something to dock to. */
export interface Target {
  readonly measured: Measured;
  /** `parent`, `scene`, or an element that goes by its id. */
  readonly name: 'parent' | 'scene' | SceneNode;
}

export interface DockRequest {
  readonly placed: Placed;
  readonly own: Face;
  readonly target: Target;
  readonly face: Face;
  /** Whether the faces meet. Otherwise the padding keeps the widget where it is. */
  readonly isFlush: boolean;
}

export function titleOf({ name }: Target): string {
  return typeof name === 'string' ? name : nameOf(name);
}

/** What a widget can name in a dock, from back to front. Of a template's copies, only its own counts. */
export function targetsFor(board: Board, placed: Placed): Target[] {
  const { holder, node, widget } = placed;
  const scene = measure(board.preview.scene);
  if (!holder || !scene) return [];
  const template = templateOf(node);
  let copy = placed.holder;
  for (let link = node.parent; template && link !== template; link = link?.parent)
    copy = measure(copy?.parent);
  const isInReach = (other: SceneNode, measured: Measured): boolean => {
    const home = templateOf(other);
    if (home === template) return !home || !copy || isInside(measured.widget, copy.widget);
    return !home;
  };
  const others = shownWidgets(board, (inner) => !!template && isWithin(inner, template))
    .filter(({ node: other, measured }) => measured.widget !== widget && isInReach(other, measured))
    .map(({ node: other, measured }): Target => ({
      measured,
      name: measured.widget === holder.widget ? 'parent' : other,
    }));
  const hasParent = others.some(({ name }) => name === 'parent');
  return [
    ...(holder.widget === scene.widget ? [] : [{ measured: scene, name: 'scene' } as const]),
    ...(hasParent ? [] : [{ measured: holder, name: 'parent' } as const]),
    ...others,
  ];
}

/** The dock, without the attributes that it would overrule. */
function changesFor(
  { placed, own, target, face, isFlush }: DockRequest,
  name: string,
): AttributeChanges {
  const { position, size, near, far } = axisOf(own);
  const padding = isFlush ? 0 : paddingBetween(placed.bounds, own, target.measured.bounds, face);
  const dock = { [`dock-${own}`]: spellDock(name, face, padding) };
  const staysStretched = own === far && isStretched(placed, axisOf(own));
  if (placed.docks[own === near ? far : near])
    return { ...dock, [position]: undefined, [size]: undefined };
  if (staysStretched) return dock;
  const growsRound = own === far && isInside(target.measured.widget, placed.widget);
  return { ...dock, [growsRound ? size : position]: undefined };
}

/** Why a dock cannot be made, if it cannot. */
export function refusalOf({ session }: Board, request: DockRequest): string | undefined {
  const { placed, target } = request;
  if (placed.holder?.placesChildren)
    return 'Its stack or grid places it, so docks would be ignored.';
  const { name, measured } = target;
  const id = typeof name === 'string' ? undefined : idFor(session.file, name);
  const isTwin = (other: SceneNode): boolean =>
    other !== name &&
    attributeOf(other, 'id') === id &&
    templateOf(other) === templateOf(name as SceneNode);
  if (id !== undefined && [...session.file.tree.nodes.values()].some(isTwin))
    return `Two widgets have the id "${id}". Rename one of them first.`;
  const changes = changesFor(request, id ?? titleOf(target));
  return refusalOfDock(placed.widget, changes, measured.widget, id ?? measured.widget.id);
}

/** Docks a face, as one step with giving its target an id. Returns why it could not, if so. */
export function dock(board: Board, request: DockRequest): string | undefined {
  const { session } = board;
  const { placed, own, target, face } = request;
  const refusal = refusalOf(board, request);
  if (refusal) {
    session.say(`Not docked. ${refusal}`);
    return refusal;
  }
  const isDone = session.edit('Dock', () => {
    const name =
      typeof target.name === 'string' ? target.name : ensureId(session.file, target.name);
    session.write('Dock', new Map([[placed.node.key, changesFor(request, name)]]));
  });
  if (isDone) session.say(`Docked its ${own} to the ${face} of ${titleOf(target)}.`);
  return undefined;
}

/** Removes a dock, and leaves the widget where it is. */
export function undock({ session }: Board, placed: Placed, own: Face): void {
  const axis = axisOf(own);
  const docks = { ...placed.docks, [own]: undefined };
  const pins = placed.docks[own] && isStretched(placed, axis) ? [axis] : [];
  // With a size of its own, what is left of its docks no longer stretches it.
  const values = {
    ...placed.values,
    ...(pins.length > 0 && { [axis.size]: placed.bounds[axis.size] }),
  };
  const kept = placed.docks[own]
    ? placeAt({ ...placed, docks, values }, placed.bounds, { pins })
    : {};
  const changes = { ...kept, [`dock-${own}`]: undefined };
  if (session.write('Remove dock', new Map([[placed.node.key, changes]])))
    session.say(`Removed the dock of its ${own}.`);
}
