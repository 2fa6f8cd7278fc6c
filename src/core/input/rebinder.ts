import { DEFAULT_BINDINGS, type DeviceKind, type InputMap, kindOf } from './input-map.js';
import type { MapLayers } from './map-layers.js';

/** `pause` is heard during play too, so it is of neither sort alone. */
function areHeardTogether(a: string, b: string): boolean {
  const isForMenus = (action: string): boolean => Object.hasOwn(DEFAULT_BINDINGS, action);
  return a === 'pause' || b === 'pause' || isForMenus(a) === isForMenus(b);
}

/** Changes the bindings of one action for one player. Only what differs from the defaults is kept. */
export class Rebinder {
  constructor(
    private readonly maps: MapLayers,
    private readonly player: number,
    private readonly action: string,
    /** Whether the player can rebind another action on the same screen. */
    private readonly isOnOffer: (action: string) => boolean,
  ) {}

  get #map(): InputMap {
    return this.maps.mapOf(this.player);
  }

  get #defaults(): InputMap {
    return this.maps.mapWithout(this.maps.keeperOf(this.player), this.player);
  }

  bindings(kind: DeviceKind): string[] {
    return this.#map.bindingsOf(this.action, kind);
  }

  isRebound(kind: DeviceKind): boolean {
    return !!this.maps.keeperOf(this.player).rebindings[this.action]?.[kind];
  }

  /**
   * The other actions that have a binding and cannot share it. A game's action may share with a
   * menu's, as `jump` does Space with `accept`, unless the screen offers both.
   */
  rivals(binding: string): string[] {
    const { action } = this;
    const kind = kindOf(binding);
    if (this.bindings(kind).includes(binding)) return [];
    return this.#map
      .actionsOf(binding)
      .filter((other) => this.#map.bindingsOf(other, kind).includes(binding))
      .filter((other) => areHeardTogether(action, other) || this.isOnOffer(other));
  }

  /** Puts a binding in one place of the action's list. Its rivals get what was there instead. */
  bind(binding: string, index: number): void {
    const kind = kindOf(binding);
    const own = this.bindings(kind);
    const swapIn = (list: string[]): (string | undefined)[] =>
      list.map((entry) => (entry === binding ? own[index] : entry));
    const lists = new Map(
      this.rivals(binding).map((rival) => [rival, swapIn(this.#map.bindingsOf(rival, kind))]),
    );
    const next = swapIn(own);
    next[Math.min(index, next.length)] = binding;
    this.#save(kind, lists.set(this.action, next));
  }

  /** Brings back the defaults, also for each action that has since been given one of them. */
  reset(kind: DeviceKind): void {
    const defaults = this.#defaults;
    const lists = new Map([[this.action, defaults.bindingsOf(this.action, kind)]]);
    for (const list of lists.values()) {
      for (const binding of list) {
        for (const other of this.#map.actionsOf(binding)) {
          if (defaults.actionsOf(binding).includes(other) || lists.has(other)) continue;
          lists.set(other, defaults.bindingsOf(other, kind));
        }
      }
    }
    this.#save(kind, lists);
  }

  #save(kind: DeviceKind, lists: ReadonlyMap<string, (string | undefined)[]>): void {
    const keeper = this.maps.keeperOf(this.player);
    const defaults = this.#defaults;
    const rebindings = new Map(Object.entries(keeper.rebindings));
    for (const [action, entries] of lists) {
      const list = [...new Set(entries)].filter((entry) => entry !== undefined);
      const byKind = { ...rebindings.get(action), [kind]: list };
      if (list.join() === defaults.bindingsOf(action, kind).join()) {
        Reflect.deleteProperty(byKind, kind);
      }
      if (Object.keys(byKind).length > 0) rebindings.set(action, byKind);
      else rebindings.delete(action);
    }
    keeper.save(Object.fromEntries(rebindings));
  }
}
