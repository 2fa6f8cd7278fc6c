import type { Scope } from '../../index.js';
import { refusalOf, sentenceOf } from '../fields/field-options.js';
import { declarationsOf } from './groups.js';
import { sampleOf, type StoreField } from './sources.js';

/** The parts of `!Store:path|format|format`. */
export interface Binding {
  readonly isNegated: boolean;
  readonly address: string;
  /** With bars between them. */
  readonly formats: string;
}

export function readBinding(text: string): Binding {
  const [address = '', ...formats] = text.replace(/^\s*!/, '').split('|');
  return { isNegated: /^\s*!/.test(text), address: address.trim(), formats: formats.join('|') };
}

export function spellBinding({ isNegated, address, formats }: Binding): string {
  return `${isNegated ? '!' : ''}${address}${formats.trim() && `|${formats.trim()}`}`;
}

/** Why a text is no binding, if it is not. A condition has the same grammar, and a public type. */
export function refusalOfBinding(text: string): string | undefined {
  return refusalOf(declarationsOf('hud-on').find(({ name }) => name === 'if')?.type, text);
}

/** What a binding would give with the sample data, or why it cannot work. */
export function tryBinding(
  binding: Binding,
  fields: readonly StoreField[],
  formats: Scope['formats'] | undefined,
): { result?: string; refusal?: string } {
  const refusal = refusalOfBinding(spellBinding(binding));
  if (refusal) return { refusal };
  let value = fields.find(({ address }) => address === binding.address)?.value;
  const isKnown = value !== undefined;
  for (const step of binding.formats.split('|').filter((each) => each.trim())) {
    const [name = '', ...rest] = step.trim().split(':');
    // The game may add the format, as it may add the store.
    const format = formats?.get(name.toLowerCase());
    if (!format) return { result: `unknown: the preview has no format "${name}"` };
    try {
      value = format(value, rest.length > 0 ? rest.join(':') : undefined);
    } catch (thrown) {
      return { refusal: sentenceOf(thrown) };
    }
  }
  return { result: isKnown ? sampleOf(binding.isNegated ? !value : value) : 'no sample data' };
}
