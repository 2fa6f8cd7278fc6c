/** Things that a stage offers by name, in any letter case. */
export class Registry<Value> {
  readonly #entries = new Map<string, { readonly name: string; readonly value: Value }>();

  /** @internal */
  constructor(
    private readonly check: (name: string, value: unknown) => void,
    private readonly onChange: () => void,
  ) {}

  get(name: string): Value | undefined {
    return this.#entries.get(name.toLowerCase())?.value;
  }

  /** Adds or replaces one. Throws if the name or the value is not of the right kind. */
  set(name: string, value: Value): this {
    this.check(name, value);
    this.#entries.set(name.toLowerCase(), { name, value });
    this.onChange();
    return this;
  }

  delete(name: string): boolean {
    const wasThere = this.#entries.delete(name.toLowerCase());
    if (wasThere) this.onChange();
    return wasThere;
  }

  keys(): string[] {
    return [...this.#entries.values()].map(({ name }) => name);
  }
}
