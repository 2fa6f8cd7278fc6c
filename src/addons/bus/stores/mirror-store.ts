import type { Listener, Store } from '../../../core/data/contract.js';
import { DataStore } from '../../../core/data/store.js';
import type { Bus } from '../bus.js';
import { Fields } from '../fields.js';
import type { Inbox } from '../inbox.js';
import type { Change } from './changes.js';
import { type StoreWrite, topicsOf } from './store-topics.js';

function areChanges(value: unknown): value is Change[] {
  return (
    Array.isArray(value) &&
    value.every((each) => Array.isArray(each) && typeof each[0] === 'string')
  );
}

/** A copy of a shared store. What is written to it shows at once, and the owner has the last word. */
export class MirrorStore implements Store {
  readonly #bus: Bus;
  readonly #topics: ReturnType<typeof topicsOf>;
  readonly #inbox: Inbox;
  readonly #copy: DataStore;
  /** Tells its writes from those of other mirrors. */
  readonly #signature = Math.random().toString(36).slice(2);
  /** The last write to each path that the owner has not answered, oldest first. */
  readonly #unanswered = new Map<string, StoreWrite>();
  #writes = 0;
  /** That of the last update. Absent while it waits for the whole store. */
  #serial: number | undefined;

  /** @internal */
  constructor(bus: Bus, name: string, initial: object | undefined) {
    this.#bus = bus;
    this.#topics = topicsOf(name);
    this.#copy = new DataStore<unknown>(initial);
    this.#inbox = bus.inbox({ auto: true });
    this.#inbox.subscribe(this.#topics.update, (data) => this.#update(new Fields(data)));
    bus.publish(this.#topics.request);
  }

  get(path = ''): unknown {
    return this.#copy.get(path);
  }

  set(path: string, value: unknown): void {
    this.#copy.set(path, value);
    const write = { path, value, ticket: `${this.#signature} ${++this.#writes}` };
    this.#unanswered.delete(path);
    this.#unanswered.set(path, write);
    this.#bus.publish(this.#topics.write, write);
  }

  subscribe(path: string, listener: Listener): () => void {
    return this.#copy.subscribe(path, listener);
  }

  fields(): string[] {
    return this.#copy.fields();
  }

  batch(changes: () => void): void {
    this.#copy.batch(changes);
  }

  /** Stops following the owner, and keeps the values that it has. */
  close(): void {
    this.#inbox.close();
  }

  #update(fields: Fields): void {
    const serial = fields.number('serial');
    const changes = fields.read('changes', 'a list of paths and values', areChanges);
    const answered = fields.read('answered', 'a list', Array.isArray);
    const isWhole = changes[0]?.[0] === '';
    if (!isWhole && serial - 1 !== this.#serial) {
      // A full queue has dropped an update, or the last request.
      this.#serial = undefined;
      this.#bus.publish(this.#topics.request);
      return;
    }
    this.#serial = serial;
    this.#forgetWrites(isWhole ? undefined : answered);
    this.#copy.batch(() => {
      for (const [path, value] of changes) this.#copy.set(path, value);
      // Otherwise the echo of an earlier write would pull a slider back from under the pointer.
      for (const { path, value } of this.#unanswered.values()) this.#copy.set(path, value);
    });
  }

  /** Writes are answered in order, so any before an answered one were lost. No tickets means all. */
  #forgetWrites(tickets: readonly unknown[] | undefined): void {
    const writes = [...this.#unanswered.values()];
    const last = writes.findLastIndex(({ ticket }) => tickets?.includes(ticket) ?? true);
    for (const { path } of writes.slice(0, last + 1)) this.#unanswered.delete(path);
  }
}

/** A store that follows the one shared under this name. It holds `initial` until it first hears. */
export function mirrorStore(bus: Bus, name: string, initial?: object): MirrorStore {
  return new MirrorStore(bus, name, initial);
}
