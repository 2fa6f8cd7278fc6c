import type { InputProcessor, PointerInput } from '../../core/input/processor.js';
import { HudWidget } from '../base/hud-widget.js';
import type { Semantics } from '../base/semantics.js';
import { type ScopeLayer, serve, type Served } from '../scope/scope-provider.js';
import { withStore } from '../scope/scope.js';
import { SwappedStore } from './row-stores.js';

/** What a row needs of its list. */
export interface RowOwner {
  /** The mistakes that its rows have reported, so that one in the template is heard once. */
  readonly reported: Set<string>;
  clicked(index: number, input: PointerInput): void;
  write(index: number, path: string, value: unknown): void;
}

export interface RowState {
  readonly count: number;
  /** Absent in a list without selection. */
  readonly isSelected: boolean | undefined;
  readonly isCurrent: boolean;
}

/**
 * One row of a list, which makes and recycles them. It serves `Item` and `Row` to what is inside it.
 *
 * @internal
 */
export class HudListRow extends HudWidget {
  static override styleNames = ['list-row'];

  owner: RowOwner | undefined;
  index = -1;
  #state: RowState = { count: 0, isSelected: undefined, isCurrent: false };
  #served: Served | undefined;
  readonly #item = new SwappedStore((path, value) => this.owner?.write(this.index, path, value));
  readonly #place = new SwappedStore();
  readonly #input: InputProcessor = {
    onPointer: (input) => {
      if (input.phase === 'click') this.owner?.clicked(this.index, input);
    },
  };

  get item(): unknown {
    return this.#item.get();
  }

  protected override get semantics(): Semantics {
    const { count, isSelected } = this.#state;
    return {
      role: isSelected === undefined ? 'listitem' : 'option',
      'aria-selected': isSelected,
      'aria-posinset': this.index + 1,
      'aria-setsize': count,
    };
  }

  showItem(item: unknown, index: number): void {
    this.index = index;
    this.#item.swap(item);
  }

  showState(state: RowState): void {
    const { isSelected } = state;
    const last = this.#state;
    const isSame = isSelected === last.isSelected && this.#place.get('index') === this.index;
    this.#state = state;
    this.setState('selected', !!isSelected);
    this.setState('current', state.isCurrent);
    if (isSame && state.count === last.count) return;
    this.#place.swap({ index: this.index, selected: !!isSelected });
    // Either also has its semantics read again.
    if (isSelected === undefined) this.removeInputProcessor(this.#input);
    else this.addInputProcessor(this.#input);
  }

  override connectedCallback(): void {
    const layer: ScopeLayer = (outer) => ({
      ...withStore(withStore(outer, 'Item', this.#item), 'Row', this.#place),
      idOwners: [this, ...outer.idOwners],
      reported: this.owner?.reported,
    });
    // What is inside it connects after it, so nobody needs telling.
    if (this.isConnected) this.#served ??= serve(this, layer, false);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#served?.withdraw();
    this.#served = undefined;
  }
}
