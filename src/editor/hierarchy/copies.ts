import { setAttributes } from '../document/attribute-edits.js';
import { markupOf } from '../document/element-edits.js';
import { SceneFile } from '../document/scene-file.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import type { Session } from '../session/session.js';
import { IdScopes } from './id-scopes.js';
import { claimId, idsIn } from './new-id.js';
import { redirect, type Reference } from './references.js';
import { carryStyle } from './skin-entries.js';

/** Reading a widget's guid makes one. */
export function newGuid(): string {
  return document.createElement('hud-panel').guid;
}

/** The elements of some markup that a scene can hold. A whole scene stands for what is in it. */
export function piecesIn(markup: SceneFile): SceneNode[] {
  return markup.tree.roots
    .flatMap((node) => (node.tag === 'hud-scene' ? node.children : [node]))
    .filter(({ tag }) => tag.includes('-') || /^(template|div|section|span|form)$/.test(tag));
}

/**
 * Markup from anywhere, as pieces to insert in the open file: ids and guids that it already has are
 * replaced, and the references among the pieces follow. Call it inside an edit.
 */
export function freshPieces(session: Session, markup: string): string[] {
  const { file } = session;
  const copy = new SceneFile(undefined, markup);
  const scopes = new IdScopes(copy.tree);
  const nodes = [...copy.tree.nodes.values()];
  const used = idsIn(file);
  const taken = new Set([...used, ...idsIn(copy)]);
  const guids = new Set([...file.tree.nodes.values()].map((node) => attributeOf(node, 'guid')));

  const renamed = new Map<string | undefined, string>();
  for (const id of idsIn(copy)) if (id && used.has(id)) renamed.set(id, claimId(id, taken));
  const follow = (each: Reference) => scopes.find(each) && renamed.get(each.id);
  copy.apply(
    nodes.flatMap((node) => {
      const [id, guid] = [attributeOf(node, 'id'), attributeOf(node, 'guid')];
      const own = {
        id: renamed.get(id) ?? id,
        guid: guid && guids.has(guid) ? newGuid() : guid,
      };
      guids.add(guid);
      // So that the copy looks like its original.
      if (id && id !== own.id) carryStyle(session, { from: id, to: own.id!, keeps: true });
      if (guid && guid !== own.guid)
        carryStyle(session, { from: guid, to: own.guid!, keeps: true });
      return setAttributes(copy, node, { ...redirect(node, follow), ...own });
    }),
  );
  return piecesIn(copy).map((node) => markupOf(copy, node));
}
