import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Store } from '../../core/data/store.js';
import { serve, type Served } from '../scope/scope-provider.js';
import { layerOver, type Scope } from '../scope/scope.js';

/** Stands for the stores that an invoker may bring, so that naming one is no mistake until then. */
const AWAITED_STORE: Store = { get: () => undefined, subscribe: () => () => undefined };

/**
 * Serves a popup the stores, formats and skin of its invoker. They stay after it closes, for the
 * commands that it started.
 */
export class BorrowedScope implements ReactiveController {
  #lender: Scope | undefined;
  #served: Served | undefined;

  constructor(private readonly host: HTMLElement & ReactiveControllerHost) {
    host.addController(this);
  }

  borrow(lender: Scope): void {
    if (lender === this.#lender) return;
    this.#lender = lender;
    this.#served?.refresh();
  }

  hostConnected(): void {
    if (this.host.isConnected) this.#served ??= serve(this.host, (outer) => this.#extend(outer));
  }

  hostDisconnected(): void {
    this.#served?.withdraw();
    this.#served = undefined;
  }

  #extend(outer: Scope): Scope {
    const lender = this.#lender;
    if (lender) {
      const { formats, skin } = lender;
      return { ...outer, stores: layerOver(outer.stores, lender.stores), formats, skin };
    }
    const awaited = { get: () => AWAITED_STORE, keys: () => [] };
    return { ...outer, stores: layerOver(awaited, outer.stores) };
  }
}
