import { setAttributes } from '../document/attribute-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import type { Session } from '../session/session.js';
import { IdScopes } from './id-scopes.js';
import { nameOf } from './kinds.js';
import { idsIn, RESERVED_IDS } from './new-id.js';
import { isKeyword, redirect, type Reference } from './references.js';
import { carryStyle } from './skin-entries.js';

export function describeReference({ attribute, from }: Reference): string {
  return `${attribute} of "${nameOf(from)}"`;
}

function checkId(scopes: IdScopes, node: SceneNode, id: string, users: Reference[]): void {
  const [user] = users;
  if (id === '' && user) throw new Error(`It needs an id: ${describeReference(user)} names it.`);
  if (/\s/.test(id)) throw new Error('An id cannot hold a space. Use "-" in its place.');
  if (RESERVED_IDS.includes(id) || users.some(({ attribute }) => isKeyword(attribute, id)))
    throw new Error(`"${id}" has a meaning of its own. Choose another name.`);
  if (scopes.rivalOf(node, id)) throw new Error(`Another element here is called "${id}".`);
}

/** Call it inside an edit. A name from another scope is free, unless one would hide the other. */
export function changeId(file: SceneFile, node: SceneNode, id: string): void {
  const old = attributeOf(node, 'id') ?? '';
  const before = new IdScopes(file.tree);
  const concerned = before.references.filter((each) => each.id === old || each.id === id);
  const meanings = concerned.map((reference) => before.find(reference));
  const users = concerned.filter((_, index) => meanings[index] === node);
  checkId(before, node, id, users);

  const follow = (each: Reference) => (before.find(each) === node ? id : undefined);
  const edited = new Set([node, ...users.map(({ from }) => from)]);
  file.apply(
    [...edited].flatMap((each) => {
      const own = each === node && { id: id || undefined };
      return setAttributes(file, each, { ...redirect(each, follow), ...own });
    }),
  );

  const after = new IdScopes(file.tree);
  concerned.forEach((reference, index) => {
    const now = { ...reference, from: file.node(reference.from.key)! };
    const found = after.find({ ...now, id: follow(reference) ?? reference.id });
    if (!meanings[index] || found?.key === meanings[index].key) return;
    const culprit = describeReference(reference);
    throw new Error(`With that name, ${culprit} would mean another element.`);
  });
}

/** Changes an id, and whatever names it, as one step. If it cannot, the session's notice says why. */
export function rename(session: Session, { key }: SceneNode, name: string): boolean {
  const [node, id] = [session.file.node(key), name.trim()];
  const old = attributeOf(node, 'id') ?? '';
  if (!node || id === old) return true;
  return session.edit('Rename', () => {
    changeId(session.file, node, id);
    if (old && id) carryStyle(session, { from: old, to: id, keeps: idsIn(session.file).has(old) });
  });
}
