import { type ContextCallback, ContextEvent, ContextProvider } from '@lit/context';
import { flatContains } from '../../browser/dom.js';
import { removeFrom } from '../../core/support/basics.js';
import { EMPTY_SCOPE, type Scope, scopeContext } from './scope.js';

/** What a store, a skin, a scene or a row adds to the scope of one element and its subtree. */
export type ScopeLayer = (outer: Scope) => Scope;

const providers = new WeakMap<Element, ScopeProvider>();
/** The callback that a provider last served, by which a request is known to have been answered. */
let lastServed: unknown;

/** Asks for the nearest scope, now and whenever it changes. Returns whether anything answered. */
export function requestScope(element: Element, callback: ContextCallback<Scope>): boolean {
  lastServed = undefined;
  element.dispatchEvent(new ContextEvent(scopeContext, element, callback, true));
  const isServed = lastServed === callback;
  lastServed = undefined;
  return isServed;
}

/**
 * The one provider on an element, which all its layers share. Two stock providers on one element
 * would hide each other, and neither would serve the element itself.
 */
class ScopeProvider extends ContextProvider<typeof scopeContext> {
  readonly layers: ScopeLayer[] = [];
  #outer = EMPTY_SCOPE;
  #unsubscribe: (() => void) | undefined;

  constructor(host: HTMLElement) {
    super(host, { context: scopeContext, initialValue: EMPTY_SCOPE });
    (host as { removeController?(controller: object): void }).removeController?.(this);
    host.removeEventListener('context-provider', this.onProviderRequest);
    host.addEventListener('context-provider', this.#onInnerProvider);
    host.addEventListener('context-request', this.#onHostRequest);
  }

  /** Lit would announce on each connection. `announce` leaves that choice to the layer. */
  override hostConnected(): void {
    return;
  }

  override addCallback(
    callback: ContextCallback<Scope>,
    consumer: Element,
    subscribe?: boolean,
  ): void {
    super.addCallback(callback, consumer, subscribe);
    lastServed = callback;
  }

  announce(): void {
    super.hostConnected();
  }

  /** Asks for the outer scope again, since the host may have moved. */
  attach(): void {
    if (!requestScope(this.host, this.#onOuter)) this.#onOuter(EMPTY_SCOPE);
  }

  rebuild(): void {
    this.setValue(this.layers.reduce((scope, layer) => layer(scope), this.#outer));
  }

  /** Hands its subscribers on to the next provider out. */
  dispose(): void {
    const { host } = this;
    providers.delete(host);
    host.removeEventListener('context-request', this.onContextRequest);
    host.removeEventListener('context-request', this.#onHostRequest);
    host.removeEventListener('context-provider', this.#onInnerProvider);
    this.#unsubscribe?.();
    for (const [callback, { consumerHost }] of [...this.subscriptions]) {
      if (consumerHost.isConnected && !requestScope(consumerHost, callback)) callback(EMPTY_SCOPE);
    }
    this.clearCallbacks();
  }

  readonly #onOuter = (outer: Scope, unsubscribe?: () => void): void => {
    if (unsubscribe !== this.#unsubscribe) this.#unsubscribe?.();
    this.#unsubscribe = unsubscribe;
    // A request that went unanswered may be sent again by the context root, long afterwards.
    if (this.layers.length === 0) unsubscribe?.();
    this.#outer = outer;
    this.rebuild();
  };

  readonly #onHostRequest = (event: HTMLElementEventMap['context-request']): void => {
    const { context, contextTarget, callback, subscribe } = event;
    if (context !== scopeContext || contextTarget !== this.host || callback === this.#onOuter)
      return;
    event.stopPropagation();
    this.addCallback(callback, contextTarget, subscribe);
  };

  /** Only the subscribers inside a new provider have to ask again. */
  readonly #onInnerProvider = (event: HTMLElementEventMap['context-provider']): void => {
    const inner = event.contextTarget;
    if (event.context !== scopeContext || inner === this.host) return;
    event.stopPropagation();
    for (const [callback, { consumerHost }] of [...this.subscriptions]) {
      if (flatContains(inner, consumerHost)) requestScope(consumerHost, callback);
    }
  };
}

/** A layer that is being served. */
export interface Served {
  /** Call when the layer would now give something else. */
  refresh(): void;
  withdraw(): void;
}

/**
 * Adds a layer to the scope of `host` and its subtree. An element that has no subscribers inside it
 * yet, such as a new row, can go unannounced, which spares every other subscriber a check.
 */
export function serve(host: HTMLElement, layer: ScopeLayer, announce = true): Served {
  const existing = providers.get(host);
  const provider = existing ?? new ScopeProvider(host);
  providers.set(host, provider);
  provider.layers.push(layer);
  provider.attach();
  if (announce && !existing) provider.announce();
  return {
    refresh: () => provider.rebuild(),
    withdraw() {
      removeFrom(provider.layers, layer);
      if (provider.layers.length === 0) provider.dispose();
      else if (host.isConnected) provider.rebuild();
    },
  };
}
