import {
  type AttributeChanges,
  formatElement,
  setAttributes,
} from '../document/attribute-edits.js';
import { insert, remove } from '../document/element-edits.js';
import type { SceneFile, SceneSplice } from '../document/scene-file.js';
import { type NodeKey, type SceneNode, subtreeOf } from '../document/scene-tree.js';
import { givesValue, inTimeOrder, keysOf, timeOf } from './clips.js';

export function formatKey(at: number, attributes: AttributeChanges = {}): string {
  return formatElement('hud-key', { at: String(at), ...attributes });
}

/** Adds a key to a track or a clip, in order of time. */
export function insertKey(
  file: SceneFile,
  parent: SceneNode,
  at: number,
  attributes: AttributeChanges,
): SceneSplice {
  const before = keysOf(parent).find((key) => timeOf(key) > at);
  return insert(file, { parent, before }, formatKey(at, attributes));
}

/** The key that gives a track its value at exactly that time. */
export function keyAt(track: SceneNode, at: number): SceneNode | undefined {
  return keysOf(track).findLast((key) => givesValue(key) && timeOf(key) === at);
}

/** Gives a track a value at a time. A key that is there already keeps its easing. */
export function putKey(
  file: SceneFile,
  track: SceneNode,
  at: number,
  value: string | undefined,
): SceneSplice[] {
  const old = keyAt(track, at);
  return old ? setAttributes(file, old, { value }) : [insertKey(file, track, at, { value })];
}

/** The keys swap places, so comments and spacing stay where they are. */
function sortKeys({ text }: SceneFile, holder: SceneNode): SceneSplice[] {
  const slots = keysOf(holder);
  return inTimeOrder(slots).flatMap((key, index) => {
    const { start, end } = slots[index]!;
    const keys = subtreeOf(key).map((node) => node.key);
    return key.start === start ? [] : [{ start, end, text: text.slice(key.start, key.end), keys }];
  });
}

/** Moves keys in time, no earlier than 0. One that lands on another replaces it. */
export function shiftKeys(file: SceneFile, keys: readonly SceneNode[], wanted: number): void {
  const shift = Math.max(wanted, -Math.min(...keys.map(timeOf)));
  if (shift === 0) return;
  const arrivalOf = (key: SceneNode): number => Number((timeOf(key) + shift).toFixed(3));
  const covered = keys
    .filter(givesValue)
    .flatMap((key) =>
      keysOf(key.parent!).filter(
        (other) => givesValue(other) && timeOf(other) === arrivalOf(key) && !keys.includes(other),
      ),
    );
  file.apply([
    ...keys.flatMap((key) => setAttributes(file, key, { at: String(arrivalOf(key)) })),
    ...remove(file, [...new Set(covered)]),
  ]);
  const holders = new Set<NodeKey>(keys.map(({ parent }) => parent!.key));
  file.apply([...holders].flatMap((holder) => sortKeys(file, file.node(holder)!)));
}

/** A track goes with its last key. */
export function deleteKeys(file: SceneFile, keys: readonly SceneNode[]): void {
  const emptied = [...new Set(keys.map(({ parent }) => parent!))].filter(
    (holder) => holder.tag === 'hud-track' && keysOf(holder).every((key) => keys.includes(key)),
  );
  file.apply(remove(file, [...emptied, ...keys]));
}
