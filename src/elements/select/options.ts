import { expected } from '../../core/errors.js';
import { isObject } from '../../core/support/basics.js';
import { parseJson } from '../../core/values/json.js';
import type { PropertyType } from '../../core/values/types.js';

export type OptionValue = string | number | boolean;

/** An entry of a select's `items`. */
export type SelectItem =
  | OptionValue
  | { readonly value?: OptionValue; readonly text?: string; readonly disabled?: boolean };

/** A choice as its select sees it, whether a tag or an item gave it. */
export interface Entry {
  readonly value: OptionValue;
  readonly text: string;
  readonly disabled: boolean;
}

function isOptionValue(input: unknown): input is OptionValue {
  return ['string', 'number', 'boolean'].includes(typeof input);
}

export const optionValueType: PropertyType<OptionValue> = {
  parse(input) {
    if (!isOptionValue(input)) throw expected('text, a number, true or false');
    return input;
  },
};

export function entryOf(item: unknown): Entry {
  const { value, text, disabled } = isObject(item)
    ? item
    : ({ value: item } as Record<string, unknown>);
  const [own, shown] = [value ?? text, text ?? value];
  if (!isOptionValue(own) || !isOptionValue(shown))
    throw expected('each item to be text, a number, or an object with "value" and "text"');
  return { value: own, text: String(shown), disabled: !!disabled };
}

export const selectItemsType: PropertyType<readonly SelectItem[]> = {
  parse(input) {
    const items = typeof input === 'string' ? parseJson(input) : input;
    if (!Array.isArray(items)) throw expected('an array');
    for (const item of items) entryOf(item);
    return items as SelectItem[];
  },
};

/** An attribute is always text, so `"2"` and `2` are one value. */
export function sameValue(a: OptionValue, b: OptionValue): boolean {
  return String(a) === String(b);
}

/** An option's text as a number or a flag if the value that it replaces is one, so a store keeps its types. */
export function inKindOf(model: unknown, value: OptionValue): OptionValue {
  if (typeof value !== 'string') return value;
  if (typeof model === 'number' && String(Number(value)) === value) return Number(value);
  const isFlag = typeof model === 'boolean' && (value === 'true' || value === 'false');
  return isFlag ? value === 'true' : value;
}
