import { removeFrom } from '../support/basics.js';

type Values = Record<string, unknown>;

/** An animation's hold on one property. */
export interface Layer {
  /** A higher rank lies over a lower one. */
  readonly rank: number;
  /** What it makes of the value beneath it. */
  valueOver(beneath: unknown): unknown;
}

/** Over every animation that replaces a value, and under those that only move it. */
export const HOLD_RANK = 2 ** 47;

/** A fixed value, such as the place that a slider gives its handle. */
class Hold implements Layer {
  readonly rank = HOLD_RANK;
  value: unknown;

  constructor(readonly holder: object) {}

  valueOver(): unknown {
    return this.value;
  }
}

/**
 * The values of one element's declared properties. Sources are layered, strongest first: running
 * animations, a binding, what the author wrote, the default. A source never rewrites another.
 *
 * Each setter returns whether there is a change to tell of.
 */
export class PropertyValues {
  /** The values in effect, by property name. */
  readonly current: Values;
  readonly #authored: Values;
  #bound: Values | undefined;
  /** Lowest first, and never empty. */
  #layers: Map<string, Layer[]> | undefined;

  constructor(defaults: Values) {
    // Both inherit the defaults, so an element stores only what differs.
    this.current = Object.create(defaults) as Values;
    this.#authored = Object.create(defaults) as Values;
  }

  /** The value without animation: what the property reads as. */
  rest(name: string): unknown {
    return this.#bound?.[name] ?? this.#authored[name];
  }

  /** What the author wrote, even while a binding outranks it. */
  authored(name: string): unknown {
    return this.#authored[name];
  }

  /** The value with only the animations below a rank. */
  beneath(name: string, rank: number): unknown {
    let value = this.rest(name);
    const layers = this.#layers?.get(name);
    if (layers) for (const layer of layers) if (layer.rank < rank) value = layer.valueOver(value);
    return value;
  }

  isBound(name: string): boolean {
    return this.#bound?.[name] !== undefined;
  }

  isAnimated(name: string): boolean {
    return !!this.#layers?.has(name);
  }

  /** Whether anything but the default gives the value. */
  isSet(name: string): boolean {
    return Object.hasOwn(this.#authored, name) || this.isBound(name) || this.isAnimated(name);
  }

  /** `undefined` lets go. */
  setAuthored(name: string, value: unknown): boolean {
    const wasSet = this.isSet(name);
    const previous = this.rest(name);
    if (value === undefined) Reflect.deleteProperty(this.#authored, name);
    else this.#authored[name] = value;
    return this.refresh(name) || previous !== this.rest(name) || wasSet !== this.isSet(name);
  }

  /** `undefined` lets go. */
  setBound(name: string, value: unknown): boolean {
    const wasSet = this.isSet(name);
    const previous = this.rest(name);
    (this.#bound ??= {})[name] = value;
    return this.refresh(name) || previous !== this.rest(name) || wasSet !== this.isSet(name);
  }

  /** Lays a fixed value over a property, for as long as `holder` likes. `undefined` lets go. */
  setAnimated(name: string, holder: object, value: unknown): boolean {
    const isOwn = (layer: Layer): layer is Hold => layer instanceof Hold && layer.holder === holder;
    const hold = this.#layers?.get(name)?.find(isOwn) ?? new Hold(holder);
    if (hold.value === value) return false;
    hold.value = value;
    return this.setLayer(name, hold, value !== undefined);
  }

  /** Puts a layer over all others of its rank, or takes it away. */
  setLayer(name: string, layer: Layer, isHeld: boolean): boolean {
    const layers = this.#layers?.get(name) ?? [];
    const wasSet = this.isSet(name);
    removeFrom(layers, layer);
    if (isHeld) layers.splice(layers.findLastIndex(({ rank }) => rank <= layer.rank) + 1, 0, layer);
    if (layers.length > 0) (this.#layers ??= new Map()).set(name, layers);
    else this.#layers?.delete(name);
    return this.refresh(name) || wasSet !== this.isSet(name);
  }

  /** Works out the value in effect again. Call it when a layer has a new value. */
  refresh(name: string): boolean {
    const value = this.beneath(name, Infinity);
    if (value === this.current[name]) return false;
    this.current[name] = value;
    return true;
  }
}
