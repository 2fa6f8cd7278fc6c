import type { Store } from '../../core/data/store.js';
import type { Entry } from '../../core/list/item-view.js';
import { type ScopeLayer, serve, type Served } from '../scope/scope-provider.js';
import { withStore } from '../scope/scope.js';
import { SwappedStore } from './swapped-store.js';
import { beginTenancy } from './tenancy.js';

/** What a row needs of its list or its repeat. */
export interface RowOwner {
  /** The mistakes that its rows have reported, so that one in the template is heard once. */
  readonly reported: Set<string>;
  write(entry: Entry, path: string, value: unknown): void;
}

/** Serves an item as `Item` to what is inside an element. Call `connect` and `disconnect` with it. */
export class ItemScope {
  readonly item: SwappedStore;
  #served: Served | undefined;

  constructor(
    protected readonly element: HTMLElement,
    write: Store['set'],
  ) {
    this.item = new SwappedStore(write);
  }

  /** What is inside the element connects after it, so nobody needs telling. */
  connect(): void {
    if (this.element.isConnected) this.#served ??= serve(this.element, this.layer(), false);
  }

  disconnect(): void {
    this.#served?.withdraw();
    this.#served = undefined;
  }

  protected layer(): ScopeLayer {
    return (outer) => withStore(outer, 'Item', this.item);
  }
}

/** A row's scope: `Item`, `Row`, and ids of its own. */
export class RowScope extends ItemScope {
  entry: Entry | undefined;
  readonly #place = new SwappedStore();

  constructor(
    element: HTMLElement,
    private readonly owner: RowOwner,
  ) {
    super(element, (path, value) => this.entry && owner.write(this.entry, path, value));
  }

  show(entry: Entry, isRecycled: boolean): void {
    if (isRecycled) beginTenancy(this.element, this.#place);
    this.entry = entry;
    this.item.swap(entry.item);
  }

  /** Gives `Row` its entry's index and key, and the list's own fields. */
  showPlace(state?: object): void {
    this.#place.swap({ index: this.entry?.index, key: this.entry?.key, ...state });
  }

  protected override layer(): ScopeLayer {
    const withItem = super.layer();
    return (outer) => ({
      ...withStore(withItem(outer), 'Row', this.#place),
      idOwners: [this.element, ...outer.idOwners],
      reported: this.owner.reported,
    });
  }
}
