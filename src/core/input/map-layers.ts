import { type Bindings, DEFAULT_BINDINGS, InputMap, type Rebindings } from './input-map.js';

/** What one `<hud-input-map>` adds. */
export interface MapLayer {
  /** The one player to whom it applies. */
  readonly player?: number | undefined;
  readonly bindings: Bindings;
  readonly rebindings: Rebindings;
  /** Whether its rebindings are kept in a store. */
  readonly isStored?: boolean;
  save(rebindings: Rebindings): void;
}

/** All that says what a stage's actions are, and the map that this gives each player. */
export class MapLayers {
  readonly #layers = new Set<MapLayer>();
  /** The actions of on-screen controls, which need no key or button. */
  readonly #unbound = new Map<string, readonly string[]>();
  readonly #maps = new Map<number, InputMap>();

  constructor(private readonly onChange: () => void) {
    // On a stage without a map of its own, this keeps what is rebound.
    const base = {
      bindings: {},
      rebindings: {},
      save: (rebindings: Rebindings): void => {
        base.rebindings = rebindings;
        this.changed();
      },
    };
    this.#layers.add(base);
  }

  /** The actions that any player has. */
  get actions(): string[] {
    const layers = [...this.#layers].flatMap(({ bindings }) => Object.keys(bindings));
    return [...new Set([...this.mapOf(0).actions, ...layers])];
  }

  add(layer: MapLayer): void {
    this.#layers.add(layer);
    this.changed();
  }

  remove(layer: MapLayer): void {
    this.#layers.delete(layer);
    this.changed();
  }

  declare(action: string): void {
    if (this.#unbound.has(action) || Object.hasOwn(DEFAULT_BINDINGS, action)) return;
    this.#unbound.set(action, []);
    this.changed();
  }

  /** Call when a layer would now give something else. */
  changed(): void {
    this.#maps.clear();
    this.onChange();
  }

  mapOf(player: number): InputMap {
    const map = this.#maps.get(player) ?? this.mapWithout(undefined, player);
    this.#maps.set(player, map);
    return map;
  }

  /** The map that a player would have if one layer had no rebindings. */
  mapWithout(skipped: MapLayer | undefined, player: number): InputMap {
    const layers = this.#layersOf(player);
    return new InputMap(
      [Object.fromEntries(this.#unbound), ...layers.map(({ bindings }) => bindings)],
      layers.filter((layer) => layer !== skipped).map(({ rebindings }) => rebindings),
    );
  }

  /** Where a player's rebindings go: their own layer before a shared one, a stored one first. */
  keeperOf(player: number): MapLayer {
    const layers = this.#layersOf(player);
    const last = layers.at(-1)!;
    return layers.findLast((layer) => layer.isStored && layer.player === last.player) ?? last;
  }

  #layersOf(player: number): MapLayer[] {
    const all = [...this.#layers];
    return [undefined, player].flatMap((owner) => all.filter((layer) => layer.player === owner));
  }
}
