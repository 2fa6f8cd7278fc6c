import { formatElement } from '../document/attribute-edits.js';
import { insert, remove } from '../document/element-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import type { Session } from '../session/session.js';

export const BACKDROP = 'hud-backdrop';
export const IMAGE = 'hud-image';

/** Where a backdrop is drawn by default. An image there, or further back, is a background too. */
const BEHIND = -1000;

const MARKUP: Readonly<Record<string, string>> = {
  [BACKDROP]: formatElement(BACKDROP),
  [IMAGE]: formatElement(IMAGE, { width: '100%', height: '100%', mode: 'cover', z: `${BEHIND}` }),
};

function isBackground(node: SceneNode): boolean {
  return node.tag === BACKDROP || (node.tag === IMAGE && Number(attributeOf(node, 'z')) <= BEHIND);
}

function topOf(file: SceneFile): readonly SceneNode[] {
  return file.root?.children ?? file.tree.roots;
}

/** The scene's background: an ordinary element of the file, so that a page shows it too. */
export function backgroundOf(file: SceneFile): SceneNode | undefined {
  return topOf(file).find(isBackground);
}

/** Puts a new background in the place of the old one. Any other tag than the two leaves none. */
export function setBackground(session: Session, tag: string): void {
  const { file } = session;
  const markup = MARKUP[tag];
  session.edit(markup ? 'Set background' : 'Remove background', () => {
    const old = backgroundOf(file);
    if (old?.children.length)
      throw new Error('The background holds other elements. Move them out of it first.');
    if (old) file.apply(remove(file, [old]));
    const before = topOf(file).find((node) => node.tag.includes('-'));
    if (markup) file.apply([insert(file, { parent: file.root, before }, markup)]);
  });
}
