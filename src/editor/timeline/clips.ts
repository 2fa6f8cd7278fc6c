import { type Declaration, propertiesOf } from '../../index.js';
import type { SceneFile } from '../document/scene-file.js';
import {
  attributeOf,
  childrenOf,
  isWithin,
  type SceneNode,
  templateOf,
} from '../document/scene-tree.js';
import { IdScopes } from '../hierarchy/id-scopes.js';
import { nameOf } from '../hierarchy/kinds.js';
import { referencesFrom } from '../hierarchy/references.js';

/** One property of one widget, as a track animates it. */
export interface Channel {
  readonly track: SceneNode;
  readonly widget: SceneNode;
  readonly declaration: Declaration;
  /** How long after the track's keys this widget follows them. */
  readonly delay: number;
}

const MOTIONS = ['enter', 'exit'];

export function clipsIn({ tree }: SceneFile): SceneNode[] {
  return [...tree.nodes.values()].filter(({ tag }) => tag === 'hud-clip');
}

export function tracksOf(clip: SceneNode): SceneNode[] {
  return childrenOf(clip, 'hud-track');
}

/** A clip's own keys are events. */
export function keysOf(holder: SceneNode): SceneNode[] {
  return childrenOf(holder, 'hud-key');
}

function millisecondsOf(node: SceneNode, attribute: string): number {
  const time = Number(attributeOf(node, attribute));
  return Number.isFinite(time) && time > 0 ? time : 0;
}

export function timeOf(key: SceneNode): number {
  return millisecondsOf(key, 'at');
}

export function inTimeOrder(keys: readonly SceneNode[]): SceneNode[] {
  return keys.toSorted((a, b) => timeOf(a) - timeOf(b));
}

/** Whether a key is part of a track's curve, and not only an event. */
export function givesValue(key: SceneNode): boolean {
  const isOnlyEvent = key.attributes.has('event') && !key.attributes.has('value');
  return key.parent?.tag === 'hud-track' && !isOnlyEvent;
}

export function isRelative(track: SceneNode): boolean {
  return (attributeOf(track, 'relative') ?? 'false').toLowerCase() !== 'false';
}

/** Whether a track does no more than record the rest pose. */
export function isResting(track: SceneNode): boolean {
  const keys = keysOf(track);
  return keys.length <= 1 && keys.every(({ attributes }) => attributes.size === 1);
}

export function targetIdsOf(track: SceneNode): string[] {
  return attributeOf(track, 'target')?.match(/\S+/g) ?? [];
}

export function durationOf(clip: SceneNode): number {
  const endOf = (holder: SceneNode): number =>
    Math.max(0, ...keysOf(holder).map(timeOf)) +
    Math.max(0, targetIdsOf(holder).length - 1) * millisecondsOf(holder, 'stagger');
  return Math.max(...[clip, ...tracksOf(clip)].map(endOf));
}

/**
 * What a track without a target animates: the first widget that enters or exits by the clip, or
 * else the clip's parent.
 */
export function subjectOf({ tree }: SceneFile, clip: SceneNode): SceneNode | undefined {
  const id = attributeOf(clip, 'id');
  if (!id || clip.attributes.has('autoplay')) return clip.parent;
  const usesIt = (node: SceneNode): boolean =>
    MOTIONS.some((name) => node.attributes.has(name)) &&
    referencesFrom(node).some((each) => MOTIONS.includes(each.attribute) && each.id === id);
  const users = [...tree.nodes.values()].filter(usesIt);
  const scopes = users[0] && new IdScopes(tree);
  return (
    users.find((from) => scopes!.find({ from, attribute: 'enter', id }) === clip) ?? clip.parent
  );
}

/** Ids inside a template are known only there. */
export function canReach(clip: SceneNode, widget: SceneNode): boolean {
  const template = templateOf(widget);
  return !template || isWithin(clip, template);
}

export function checkReach(file: SceneFile, clip: SceneNode, widget: SceneNode): void {
  if (canReach(clip, widget) || widget === subjectOf(file, clip)) return;
  throw new Error(`"${nameOf(widget)}" is in a template. Make a new clip while it is selected.`);
}

/** Takes a property's name or its attribute's. */
export function declarationOf(tag: string, name: string | undefined): Declaration | undefined {
  const type = customElements.get(tag);
  return type && propertiesOf(type).find((each) => each.attribute === name || each.name === name);
}

/** The elements that a clip's ids stand for. The nearest wins. */
export function idsFor({ tree }: SceneFile, clip: SceneNode): Map<string | undefined, SceneNode> {
  const depthOf = (node: SceneNode): number => templateOf(node)?.start ?? -1;
  const named = [...tree.nodes.values()].filter(
    (node) => node.attributes.has('id') && canReach(clip, node),
  );
  named.reverse().sort((a, b) => depthOf(a) - depthOf(b));
  return new Map(named.map((node) => [attributeOf(node, 'id'), node]));
}

/** A track whose widget or property does not exist has none. */
export function channelsOf(file: SceneFile, clip: SceneNode): Channel[] {
  const [ids, subject] = [idsFor(file, clip), subjectOf(file, clip)];
  return tracksOf(clip).flatMap((track) => {
    const named = targetIdsOf(track).map((id) => ids.get(id));
    return (named.length > 0 ? named : [subject]).flatMap((widget, index) => {
      const declaration = widget && declarationOf(widget.tag, attributeOf(track, 'property'));
      const delay = index * millisecondsOf(track, 'stagger');
      return declaration ? [{ track, widget, declaration, delay }] : [];
    });
  });
}

/** One without an id goes by the first thing that it animates. */
export function clipLabel(clip: SceneNode): string {
  const [target] = tracksOf(clip).flatMap(targetIdsOf);
  const subject = target ?? (clip.parent && nameOf(clip.parent));
  return attributeOf(clip, 'id') ?? (subject ? `(clip of ${subject})` : '(clip)');
}
