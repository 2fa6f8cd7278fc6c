import { type HudError, inContext } from '../../core/errors.js';
import {
  isFromLaterRelease,
  readBindings,
  readRebindings,
  type SavedBindings,
  writeRebindings,
} from '../../core/input/binding-data.js';
import type { Rebindings } from '../../core/input/input-map.js';
import type { MapLayer, MapLayers } from '../../core/input/map-layers.js';
import { jsonType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { ServingElement } from '../base/serving-element.js';
import { playerType } from '../scene/player-type.js';
import type { Scope } from '../scope/scope.js';

/**
 * Adds the game's own actions to its stage, or changes the bindings of those that are built in.
 * `data` and `src` give the defaults, and `value` holds what the player has rebound.
 *
 * @tag hud-input-map
 */
export class HudInputMap extends ServingElement {
  /** What the player has rebound. With `bind-value` it is kept in a store. */
  @hudProperty({ type: jsonType }) value: SavedBindings | undefined;
  /** The one player to whom it applies. All by default. */
  @hudProperty({ type: playerType }) player: number | undefined;

  readonly #layer: { -readonly [Key in keyof MapLayer]: MapLayer[Key] } = {
    bindings: {},
    rebindings: {},
    save: (rebindings) => this.#save(rebindings),
  };
  #maps: MapLayers | undefined;
  #file: object | undefined;

  /** Undoes all that the player has rebound. */
  reset(): void {
    this.#save({});
  }

  /** @internal */
  protected override extend(outer: Scope): Scope {
    return outer;
  }

  /** @internal */
  protected override loaded(content: object | undefined): void {
    this.#file = content;
    this.#readDefaults();
    this.#publish();
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    const maps = this[CORE].scope.stage?.input.devices.maps;
    if (maps === this.#maps) return;
    this.#maps?.remove(this.#layer);
    this.#maps = maps;
    maps?.add(this.#layer);
    this.#publish();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'data') this.#readDefaults();
    // A store hands its value over again whenever the scope changes.
    const isStillUnreadable = this.value === previous && isFromLaterRelease(previous);
    if (name === 'value' && !isStillUnreadable) {
      this.#layer.rebindings = readRebindings(this.value, this.#complaint('value'));
    }
    this.#publish();
  }

  #readDefaults(): void {
    this.#layer.bindings = {
      ...readBindings(this.data ?? {}, this.#complaint('data')),
      ...readBindings(this.#file ?? {}, this.#complaint('src')),
    };
  }

  #complaint(attribute: string): (error: HudError) => void {
    return (error) => this[CORE].report(inContext(attribute, error));
  }

  #publish(): void {
    this.#layer.player = this.player;
    this.#layer.isStored = this.hasAttribute('bind-value');
    this.#maps?.changed();
  }

  /** A later release's save is never written over, so changes then last only as long as the page. */
  #save(rebindings: Rebindings): void {
    if (isFromLaterRelease(this.value)) {
      this.#layer.rebindings = rebindings;
      this.#publish();
    } else {
      this[CORE].edit('value', writeRebindings(rebindings, this.value), true);
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-input-map': HudInputMap;
  }
}
