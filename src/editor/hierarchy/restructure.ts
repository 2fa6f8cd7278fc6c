import type { Place } from '../document/element-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import {
  attributeOf,
  isWithin,
  type NodeKey,
  type SceneNode,
  type SceneTree,
  subtreeOf,
} from '../document/scene-tree.js';
import type { Session } from '../session/session.js';
import { IdScopes } from './id-scopes.js';
import { canHold, holdersOf, kindOf, nameOf } from './kinds.js';
import { describeReference } from './rename.js';

/** Why some tags cannot go in a place, if they cannot. `moving` are those that are in the file now. */
export function obstacleTo(
  { parent }: Place,
  tags: readonly string[],
  moving: readonly SceneNode[] = [],
): string | undefined {
  if (moving.some((node) => isWithin(parent, node)))
    return 'A widget cannot be moved inside itself.';
  const misfit = tags.find((tag) => !canHold(parent, tag));
  if (!misfit) return undefined;
  const holder = holdersOf(misfit)?.[0];
  if (holder) return `A <${misfit}> belongs in a <${holder}>. Select one first.`;
  return `${kindOf(parent!)} cannot hold a <${misfit}>.`;
}

/** The prefabs that have an instance of themselves inside, directly or through others. */
function circularPrefabs(tree: SceneTree, scopes: IdScopes): SceneNode[] {
  const usedBy = (template: SceneNode): SceneNode[] =>
    subtreeOf(template).flatMap((node) => scopes.templateOf(node) ?? []);
  return [...tree.nodes.values()].filter((node) => {
    if (node.tag !== 'template') return false;
    const reached = new Set(usedBy(node));
    for (const template of reached) for (const next of usedBy(template)) reached.add(next);
    return reached.has(node);
  });
}

function clashingIds(tree: SceneTree, scopes: IdScopes): SceneNode[] {
  return [...tree.nodes.values()].filter((node) =>
    scopes.rivalOf(node, attributeOf(node, 'id') ?? ''),
  );
}

/** Throws if an edit has brought a fault that the file did not have. */
function checkFaults(old: SceneTree, { tree }: SceneFile): void {
  const [before, after] = [new IdScopes(old), new IdScopes(tree)];
  const newAmong = (find: typeof clashingIds): SceneNode | undefined => {
    const known = new Set(find(old, before).map(nameOf));
    return find(tree, after).find((node) => !known.has(nameOf(node)));
  };
  const prefab = newAmong(circularPrefabs);
  if (prefab) throw new Error(`The prefab "${nameOf(prefab)}" cannot hold itself.`);
  const twin = newAmong(clashingIds);
  if (twin) throw new Error(`Another element there is called "${nameOf(twin)}". Rename one first.`);
}

/** Throws if broken markup has made the parser read an edit in another way than was meant. */
function checkParents(old: SceneTree, file: SceneFile, placed: readonly NodeKey[]): void {
  const isAstray = [...old.nodes.values()].some(({ key, parent }) => {
    const now = file.node(key);
    return now && !placed.includes(key) && now.parent?.key !== parent?.key;
  });
  if (isAstray) throw brokenMarkup();
}

export function brokenMarkup(): Error {
  return new Error('A tag or a comment there is not closed. Mend the file first.');
}

/** Tells of the references that an edit has left with nothing to name. */
function lostReferences(old: SceneTree, file: SceneFile): string {
  const [before, after] = [new IdScopes(old), new IdScopes(file.tree)];
  const [first, ...others] = after.references.filter((reference) => {
    const from = old.nodes.get(reference.from.key);
    return from && before.find({ ...reference, from }) && !after.find(reference);
  });
  if (!first) return '';
  const more = others.length > 0 ? `, nor do ${others.length} more` : '';
  return ` Now ${describeReference(first)} does not find "${first.id}"${more}.`;
}

/**
 * One step that adds, moves or removes elements, unless it would spoil the file. `change` returns
 * those that it has placed, and the user is told `done`.
 */
export function restructure(
  session: Session,
  { label, done }: { label: string; done: string },
  change: (file: SceneFile) => readonly NodeKey[],
): boolean {
  const { file } = session;
  const old = file.tree;
  const isDone = session.edit(label, () => {
    checkParents(old, file, change(file));
    checkFaults(old, file);
  });
  if (isDone && file.tree !== old) session.say(done + lostReferences(old, file));
  return isDone;
}
