import { setAttributes } from '../document/attribute-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';

/** In a dock, these are not ids. */
export const RESERVED_IDS: readonly string[] = ['parent', 'scene'];

/** Every id in the file, those in templates too, so that a new one hides none. */
export function idsIn({ tree }: SceneFile): Set<string> {
  return new Set([...tree.nodes.values()].flatMap((node) => attributeOf(node, 'id') ?? []));
}

/** `wanted`, or else the first of `wanted-2`, `wanted-3`, … that is not taken. It is then taken. */
export function claimId(wanted: string, taken: Set<string>): string {
  const stem = wanted.replace(/-\d+$/, '');
  let id = wanted;
  for (let count = 2; taken.has(id) || RESERVED_IDS.includes(id); count++) id = `${stem}-${count}`;
  taken.add(id);
  return id;
}

/** An id that suits a tag: `button` for `hud-button`. */
export function stemOf(tag: string): string {
  return tag.replace(/^hud-/, '').replaceAll('.', '-');
}

/** A node's id, or else the one that `ensureId` would give it. It changes nothing. */
export function idFor(file: SceneFile, node: SceneNode): string {
  const id = attributeOf(node, 'id') ?? '';
  return id === '' ? claimId(stemOf(node.tag), idsIn(file)) : id;
}

/** A node's id, after giving it a free one if it has none. Call it inside an edit. */
export function ensureId(file: SceneFile, { key }: SceneNode): string {
  const node = file.node(key)!;
  const id = idFor(file, node);
  file.apply(setAttributes(file, node, { id }));
  return id;
}
