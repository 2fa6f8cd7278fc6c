type Values = Record<string, unknown>;

/**
 * The values of one element's declared properties. Sources are layered, strongest first: running
 * animations, a binding, what the author wrote, the default. A source never rewrites another.
 *
 * Each setter takes `undefined` to let go, and returns whether the value in effect changed.
 */
export class PropertyValues {
  /** The values in effect, by property name. */
  readonly current: Values;
  readonly #authored: Values;
  #bound: Values | undefined;
  #animated: Map<string, Map<object, unknown>> | undefined;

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

  isBound(name: string): boolean {
    return this.#bound?.[name] !== undefined;
  }

  /** Whether anything but the default gives the value. */
  isSet(name: string): boolean {
    return Object.hasOwn(this.#authored, name) || this.isBound(name) || !!this.#animated?.has(name);
  }

  setAuthored(name: string, value: unknown): boolean {
    const wasSet = this.isSet(name);
    if (value === undefined) Reflect.deleteProperty(this.#authored, name);
    else this.#authored[name] = value;
    return this.#refresh(name, wasSet);
  }

  setBound(name: string, value: unknown): boolean {
    const wasSet = this.isSet(name);
    (this.#bound ??= {})[name] = value;
    return this.#refresh(name, wasSet);
  }

  /** Of two animations on one property, the one that took hold last shows. */
  setAnimated(name: string, animation: object, value: unknown): boolean {
    const wasSet = this.isSet(name);
    const animated = (this.#animated ??= new Map<string, Map<object, unknown>>());
    const holders = animated.get(name) ?? new Map<object, unknown>();
    if (value === undefined) holders.delete(animation);
    else holders.set(animation, value);
    if (holders.size > 0) animated.set(name, holders);
    else animated.delete(name);
    return this.#refresh(name, wasSet);
  }

  #refresh(name: string, wasSet: boolean): boolean {
    let value = this.rest(name);
    const holders = this.#animated?.get(name);
    if (holders) for (const held of holders.values()) value = held;
    if (value === this.current[name]) return wasSet !== this.isSet(name);
    this.current[name] = value;
    return true;
  }
}
