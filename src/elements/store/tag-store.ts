import type { EditBuffer } from '../../core/data/buffer.js';
import type { Listener } from '../../core/data/contract.js';
import { DataStore } from '../../core/data/store.js';
import { HudError } from '../../core/errors.js';

const STATUS_FIELDS = ['$loading', '$error'];

/** The store of a `<hud-store>`: its data or its buffer, and beside them the state of its file. */
export class TagStore extends DataStore {
  /** @internal Kept apart from the data, so that it is never saved. */
  readonly status = new DataStore<unknown>({ $loading: false });
  #buffer: EditBuffer | undefined;

  override get(path = ''): unknown {
    return STATUS_FIELDS.includes(path) ? this.status.get(path) : super.get(path);
  }

  override set(path: string, value: unknown): void {
    if (STATUS_FIELDS.includes(path) || path === '$dirty') {
      throw new HudError('read-only', `the store keeps "${path}" itself. Use another name.`);
    }
    if (this.#buffer) this.#buffer.set(path, value);
    else super.set(path, value);
  }

  override subscribe(path: string, listener: Listener, reader?: unknown): () => void {
    return STATUS_FIELDS.includes(path)
      ? this.status.subscribe(path, listener)
      : super.subscribe(path, listener, reader);
  }

  override fields(): string[] {
    // Only a store that has had a file has `$error`.
    const status = this.status.fields();
    return [...super.fields(), ...(status.includes('$error') ? status : [])];
  }

  /** Writes the edits that it holds to the store that it buffers. */
  commit(): void {
    this.batch(() => this.#edits().commit());
  }

  /** Drops the edits that it holds. */
  revert(): void {
    this.batch(() => this.#edits().revert());
  }

  /** @internal */
  replace(content: unknown, buffer?: EditBuffer): void {
    this.#buffer = buffer;
    super.set('', buffer ?? content);
  }

  #edits(): EditBuffer {
    if (this.#buffer) return this.#buffer;
    throw new HudError('invalid-value', 'this store holds no edits. Give it buffer="StoreName".');
  }
}
