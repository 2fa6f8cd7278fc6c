import { isStore, listen, type Store } from '../../../core/data/contract.js';
import { readPath, splitPath } from '../../../core/data/path.js';
import { inContext } from '../../../core/errors.js';
import type { Bus } from '../bus.js';
import { Fields } from '../fields.js';
import type { Inbox } from '../inbox.js';
import { debounced } from '../soon.js';
import { type Change, compare } from './changes.js';
import { type StoreUpdate, topicsOf } from './store-topics.js';

export interface ShareOptions {
  /** The inbox whose `dispatch` lets the mirrors' writes in. By default they come in as they arrive. */
  readonly inbox?: Inbox;
}

/** Keeps every `mirrorStore` of this name in step with a store. Returns a way to stop. */
export function shareStore(
  bus: Bus,
  name: string,
  store: Store,
  { inbox }: ShareOptions = {},
): () => void {
  if (!isStore(store)) throw new TypeError('shareStore() takes a store, such as a DataStore.');
  const topics = topicsOf(name);
  const own = bus.inbox({ auto: true });
  let copy = compare(undefined, store, undefined);
  let serial = 0;
  let isWholeWanted = true;
  let isShared = true;
  /** The paths of the writes that have not been answered, by their tickets. */
  const writes = new Map<string, string>();

  function publish(): void {
    let changes: Change[] = [];
    copy = compare(copy, store, changes);
    // A write that the game has undone makes no change here, but must be undone in its mirror.
    for (const path of new Set(writes.values()))
      changes.push([path, readPath(copy, splitPath(path))]);
    if (isWholeWanted) changes = [['', copy]];
    if (changes.length === 0) return;
    const update: StoreUpdate = { serial: ++serial, changes, answered: [...writes.keys()] };
    writes.clear();
    isWholeWanted = false;
    bus.publish(topics.update, update);
  }

  const publishSoon = debounced(() => {
    try {
      if (isShared) publish();
    } catch (thrown) {
      bus.report(inContext(`The shared store "${name}"`, thrown));
    }
  });

  own.subscribe(topics.request, () => {
    isWholeWanted = true;
    publishSoon();
  });
  const stopWrites = (inbox ?? own).subscribe(topics.write, (data) => {
    const fields = new Fields(data);
    const path = splitPath(fields.read('path', 'a path', (at) => typeof at === 'string')).join('.');
    writes.set(fields.name('ticket'), path);
    publishSoon();
    store.set?.(path, fields.any('value'));
  });
  const stopListening = listen(store, '', publishSoon, undefined);
  publishSoon();

  return () => {
    isShared = false;
    stopListening();
    stopWrites();
    own.close();
  };
}
