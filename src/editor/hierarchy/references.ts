import type { AttributeChanges } from '../document/attribute-edits.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { RESERVED_IDS } from './new-id.js';

/** An id that an element names in one of its attributes. */
export interface Reference {
  readonly from: SceneNode;
  readonly attribute: string;
  readonly id: string;
}

export const MOTION_PRESETS: readonly string[] = [
  ...['fade', 'scale', 'slide'],
  ...['slide-left', 'slide-right', 'slide-up', 'slide-down'],
];

const WORDS = /\S+/g;
const DOCK_TARGET = /(?<=^\s*)\S+(?=\.(?:left|top|right|bottom)(?:\s|$))/gi;
const FIRST_WORD = /(?<=^\s*)[^\s(]+/g;
const ID_LISTS =
  /^(nav-(up|down|left|right)|context-menu|tooltip-template|form|aria-(labelledby|describedby|controls|owns|flowto|details|errormessage|activedescendant))$/;

/** What finds the ids in an attribute's value, if it holds any. */
function idPattern(node: SceneNode, attribute: string): RegExp | undefined {
  if (/^dock-(left|top|right|bottom)$/.test(attribute)) return DOCK_TARGET;
  if (attribute === 'enter' || attribute === 'exit') return FIRST_WORD;
  if (attribute === 'template') return node.tag === 'hud-instance' ? WORDS : undefined;
  const isTarget =
    attribute === 'commandfor' || (attribute === 'target' && /^hud-(do|track)$/.test(node.tag));
  // The target of `set` is a path in a store.
  if (isTarget) return attributeOf(node, 'command')?.toLowerCase() === 'set' ? undefined : WORDS;
  return ID_LISTS.test(attribute) ? WORDS : undefined;
}

/** Whether a word in that attribute has a meaning of its own, and so is no id. */
export function isKeyword(attribute: string, word: string): boolean {
  if (attribute.startsWith('dock-')) return RESERVED_IDS.includes(word);
  return /^(enter|exit)$/.test(attribute) && MOTION_PRESETS.includes(word.toLowerCase());
}

export function takesIds(node: SceneNode, attribute: string): boolean {
  return !!idPattern(node, attribute);
}

export function referencesFrom(from: SceneNode): Reference[] {
  return [...from.attributes].flatMap(([attribute, { value }]) => {
    const pattern = idPattern(from, attribute);
    const words = (pattern && value.match(pattern)) ?? [];
    return words.flatMap((id) => (isKeyword(attribute, id) ? [] : [{ from, attribute, id }]));
  });
}

/** The attributes that change when each id that an element names is put through `replace`. */
export function redirect(
  from: SceneNode,
  replace: (reference: Reference) => string | undefined,
): AttributeChanges {
  const changes: Record<string, string> = {};
  for (const [attribute, { value }] of from.attributes) {
    const pattern = idPattern(from, attribute);
    if (!pattern) continue;
    const next = value.replace(pattern, (id) =>
      isKeyword(attribute, id) ? id : (replace({ from, attribute, id }) ?? id),
    );
    if (next !== value) changes[attribute] = next;
  }
  return changes;
}
