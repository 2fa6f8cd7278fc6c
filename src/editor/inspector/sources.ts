import { ContextEvent } from '@lit/context';
import { DataStore, type Scope, scopeContext, type Store } from '../../index.js';
import { type SceneNode, type SceneTree, subtreeOf } from '../document/scene-tree.js';
import { isPrefab, isRowTemplate } from '../hierarchy/kinds.js';
import type { Preview } from '../preview/preview.js';

/** A value that can be bound, and what the preview has for it. */
export interface StoreField {
  /** As a binding writes it: `Settings:volume`. */
  readonly address: string;
  readonly value: unknown;
}

interface Live extends Element {
  readonly stores: Scope['stores'];
  current(name: string): unknown;
}

function isLive(element: Element | undefined): element is Live {
  return !!element && 'stores' in element;
}

/** A node's live element, or else the nearest round it, as in a template of which no copy shows. */
function liveNear(preview: Preview, node: SceneNode | undefined): Live | undefined {
  for (let link = node; link; link = link.parent) {
    const element = preview.elementOf(link.key);
    if (isLive(element)) return element;
  }
  return isLive(preview.scene) ? preview.scene : undefined;
}

export function scopeOf(preview: Preview, node: SceneNode): Scope | undefined {
  const element = liveNear(preview, node);
  let scope: Scope | undefined;
  element?.dispatchEvent(new ContextEvent(scopeContext, element, (served) => (scope = served)));
  return scope;
}

/** The value in effect on a node's live element. */
export function liveValue(preview: Preview, { key }: SceneNode, attribute: string): unknown {
  const element = preview.elementOf(key);
  return isLive(element) ? element.current(attribute) : undefined;
}

/** The first item of a list or a repeat, or of a column's list, as a store. */
export function firstItemOf(preview: Preview, node: SceneNode | undefined): Store | undefined {
  if (!node) return undefined;
  const items = liveValue(preview, node, 'items') as { at?(index: number): unknown } | undefined;
  const item = items?.at?.(0);
  if (item === undefined)
    return node.tag === 'hud-column' ? firstItemOf(preview, node.parent) : undefined;
  const store = new DataStore<unknown>();
  store.set('', item);
  return store;
}

/** The stores that a node's bindings can name, nearest first. */
function storesFor(preview: Preview, node: SceneNode): [name: string, store: Store][] {
  // An instance's `stores` are those of its content, but its own bindings are read outside.
  const lookup =
    node.tag === 'hud-instance' ? scopeOf(preview, node)?.stores : liveNear(preview, node)?.stores;
  const stores = new Map<string, [string, Store]>();
  const add = (name: string, store: Store | undefined): void => {
    if (store && !stores.has(name.toLowerCase())) stores.set(name.toLowerCase(), [name, store]);
  };
  // A list that is out of sight has made no row to ask.
  for (let link = node.parent; link && !preview.elementOf(node.key); link = link.parent) {
    if (!isRowTemplate(link)) continue;
    add('Item', firstItemOf(preview, link.parent));
    add('Row', new DataStore({ index: 0, key: 0 }));
  }
  for (const name of ['Item', 'Row', 'Params', ...(lookup?.keys() ?? []), 'Styles'])
    add(name, lookup?.get(name));
  return [...stores.values()];
}

function read(store: Store, path: string): unknown {
  try {
    return store.get(path);
  } catch {
    // A store of the game's own may refuse a path, or need arguments for it.
    return undefined;
  }
}

/** A store that lists no fields, such as a row's, is looked into. */
export function pathsIn(store: Store): string[] {
  if (store.fields) return store.fields();
  const copy = new DataStore<unknown>();
  copy.set('', read(store, ''));
  return copy.fields();
}

/** The parameters that the prefab round a node reads, which are known even with no data for them. */
function paramsRound({ roots }: SceneTree, node: SceneNode): string[] {
  let prefab = node.parent;
  while (prefab && !isPrefab(prefab)) prefab = prefab.parent;
  if (!prefab && roots.some(({ tag }) => tag === 'hud-scene')) return [];
  return (prefab ? [prefab] : roots)
    .flatMap(subtreeOf)
    .flatMap(({ attributes }) => [...attributes.values()])
    .flatMap(({ value }) => value.match(/\bParams:[\w.$-]+/g) ?? []);
}

/** A message that is read without its arguments reports a mistake, which the scene has not made. */
function unheard<Result>({ stage }: Preview, reading: () => Result): Result {
  const drop = (event: Event): void => {
    if ((event.target as Element).localName !== 'hud-strings') return;
    event.preventDefault();
    event.stopPropagation();
  };
  stage.addEventListener('hud-error', drop, true);
  try {
    return reading();
  } finally {
    // Errors fire in a microtask, which comes before this one.
    queueMicrotask(() => stage.removeEventListener('hud-error', drop, true));
  }
}

function samplesFor(preview: Preview, node: SceneNode): StoreField[] {
  return storesFor(preview, node).flatMap(([name, store]) => {
    const paths = name === 'Item' ? [...pathsIn(store), ''] : pathsIn(store);
    return paths.map((path) => ({
      address: path ? `${name}:${path}` : name,
      value: read(store, path),
    }));
  });
}

export function fieldsFor(preview: Preview, tree: SceneTree, node: SceneNode): StoreField[] {
  const sampled = unheard(preview, () => samplesFor(preview, node));
  const unsampled = new Set(paramsRound(tree, node));
  for (const { address } of sampled) unsampled.delete(address);
  return [...[...unsampled].map((address) => ({ address, value: undefined })), ...sampled];
}

/** A value on one short line. */
export function sampleOf(value: unknown): string {
  if (value === undefined) return 'no value';
  if (Array.isArray(value)) return value.length === 1 ? '1 item' : `${value.length} items`;
  if (typeof value === 'string') return `“${value.slice(0, 60)}”`;
  const isPlain = ['number', 'boolean', 'bigint'].includes(typeof value);
  if (isPlain) return (value as number).toString();
  return value === null ? 'null' : '{…}';
}
