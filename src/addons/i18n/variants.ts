import type { StoreArguments } from '../../core/data/contract.js';
import { BoundedCache } from '../../core/support/bounded-cache.js';
import { toText } from '../../elements/addon-kit.js';

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

interface Plurals {
  readonly rules: Intl.PluralRules;
  /** The categories that whole numbers take, in the order in which numbered forms are written. */
  readonly forms: readonly string[];
}

const known = new BoundedCache<string, Plurals>(16);

function pluralsOf(locale: string, type: Intl.PluralRuleType): Plurals {
  return known.obtain(`${locale} ${type}`, () => {
    const rules = new Intl.PluralRules(locale, { type });
    const taken = Array.from({ length: 200 }, (_, count): string => rules.select(count));
    return { rules, forms: CATEGORIES.filter((category) => taken.includes(category)) };
  });
}

function pluralSuffixes(locale: string, { count, ordinal }: StoreArguments): string[] {
  if (count === undefined) return [];
  const number = Number(count);
  const isOrdinal = !!ordinal && ordinal !== 'false';
  const { rules, forms } = pluralsOf(locale, isOrdinal ? 'ordinal' : 'cardinal');
  const category = rules.select(number);
  if (isOrdinal) return [`_ordinal_${category}`, '_ordinal_other'];
  const form = forms.includes(category) ? forms.indexOf(category) : forms.length - 1;
  return [
    ...(number === 0 ? ['_zero'] : []),
    `_${category}`,
    `_${form}`,
    ...(category === 'one' ? [] : ['_plural']),
    '_other',
  ];
}

/** The keys that may hold a message for these arguments, best first, by i18next's suffixes. */
export function variantsOf(key: string, locale: string, args: StoreArguments): string[] {
  const context = toText(args.context);
  const suffixes = [...pluralSuffixes(locale, args), ''];
  const stems = context ? [`${key}_${context}`, key] : [key];
  return stems.flatMap((stem) => suffixes.map((suffix) => stem + suffix));
}
