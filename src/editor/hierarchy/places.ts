import type { Place } from '../document/element-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import { outermost, type SceneNode } from '../document/scene-tree.js';
import type { Session } from '../session/session.js';
import { canHold, holdersOf, isContainer } from './kinds.js';

/** Events belong to the inspector, and a clip's tracks to the timeline. */
export function isListed({ tag }: SceneNode): boolean {
  return !['hud-on', 'hud-track', 'meta', 'title'].includes(tag);
}

export function siblingsOf(file: SceneFile, { parent }: SceneNode): readonly SceneNode[] {
  return parent?.children ?? file.tree.roots;
}

export function placeAfter(file: SceneFile, node: SceneNode): Place {
  const siblings = siblingsOf(file, node);
  return { parent: node.parent, before: siblings[siblings.indexOf(node) + 1] };
}

/** The selected elements that can be moved or removed, in the file's order. */
export function movableSelection({ scene, selection }: Session): SceneNode[] {
  const { root } = scene;
  return outermost(selection.filter((node) => node !== root)).sort((a, b) => a.start - b.start);
}

/** Where new elements go: inside the selection if it is made to hold them, and else after it. */
export function placeFor(file: SceneFile, near: SceneNode | undefined, tags: string[]): Place {
  const fits = (parent: SceneNode | undefined) => tags.every((tag) => canHold(parent, tag));
  const isWanted = near && (isContainer(near) || tags.some((tag) => holdersOf(tag)));
  if (isWanted && fits(near) && !holdersOf(near.tag)?.includes(near.tag)) return { parent: near };
  for (let link = near; link && link !== file.root; link = link.parent) {
    // Beside an option, a tab or a column there is room only for more of them.
    const isAmongParts = holdersOf(link.tag) && !tags.includes(link.tag);
    const isBesideRow = link.tag === 'template';
    if (fits(link.parent) && !isAmongParts && !isBesideRow) return placeAfter(file, link);
  }
  return { parent: file.root };
}
