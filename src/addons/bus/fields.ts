import { HudError, quote } from '../../core/errors.js';
import { isObject } from '../../core/support/basics.js';

/** Reads the fields of a message's data, and throws for one that is missing or of the wrong kind. */
export class Fields {
  readonly #data: Readonly<Record<string, unknown>>;

  constructor(data: unknown) {
    if (!isObject(data)) {
      throw new HudError('invalid-message', `its data is ${quote(data)}. Publish an object.`);
    }
    this.#data = data;
  }

  /** A field that passes a test. `what` says what does. */
  read<Value>(name: string, what: string, test: (value: unknown) => value is Value): Value {
    const value = this.#data[name];
    if (test(value)) return value;
    const found = value === undefined ? 'missing' : quote(value);
    throw new HudError('invalid-message', `its "${name}" is ${found}. Give it ${what}.`);
  }

  has(name: string): boolean {
    return this.#data[name] !== undefined;
  }

  /** Whatever is there, even nothing. */
  any(name: string): unknown {
    return this.#data[name];
  }

  name(name: string): string {
    return this.read(
      name,
      'a name',
      (value): value is string => typeof value === 'string' && !!value,
    );
  }

  number(name: string, fallback?: number): number {
    if (fallback !== undefined && !this.has(name)) return fallback;
    return this.read(name, 'a number', (value): value is number => Number.isFinite(value));
  }

  oneOf<const Choice>(name: string, choices: readonly Choice[], fallback?: Choice): Choice {
    if (fallback !== undefined && !this.has(name)) return fallback;
    const what = `one of ${choices.map((choice) => JSON.stringify(choice)).join(', ')}`;
    return this.read(name, what, (value): value is Choice => choices.includes(value as Choice));
  }
}
