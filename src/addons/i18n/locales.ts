import { HudError } from '../../elements/addon-kit.js';

const TAG = /^[a-z]{2,3}([-_][a-z\d]{1,8})*$/i;
const RTL_SCRIPTS = 'Adlm Arab Hebr Mand Mend Nkoo Rohg Samr Syrc Thaa Yezi'.split(' ');
const RTL_LETTER = new RegExp(RTL_SCRIPTS.map((script) => `\\p{Script=${script}}`).join('|'), 'u');

/** A language tag in its standard spelling, also from one such as `pt_br`; else `undefined`. */
export function canonicalTag(text: string): string | undefined {
  try {
    return TAG.test(text) ? Intl.getCanonicalLocales(text.replaceAll('_', '-'))[0] : undefined;
  } catch {
    return undefined;
  }
}

export function checkTag(text: string): void {
  if (canonicalTag(text)) return;
  throw new HudError('invalid-value', 'expected a language tag, such as "en" or "pt-BR".');
}

/** A tag and its ever wider forms, spelled as it is: `zh-Hant-TW`, `zh-Hant`, `zh`. */
export function widen(tag: string): string[] {
  const wider = tag.replace(/[-_][^-_]*$/, '');
  return wider === tag ? [tag] : [tag, ...widen(wider)];
}

/** Those of `offered` that can serve a locale, best first. Another region of its language comes last. */
export function matchLocales(locale: string, offered: readonly string[]): string[] {
  const chain = widen(locale);
  const siblings = offered.filter((tag) => widen(tag).at(-1) === chain.at(-1));
  return [...new Set([...chain.filter((tag) => offered.includes(tag)), ...siblings])];
}

/** Goes by the script, since not every browser has `Intl.Locale`'s text information. */
export function directionOf(locale: string): 'ltr' | 'rtl' {
  return RTL_SCRIPTS.includes(new Intl.Locale(locale).maximize().script ?? '') ? 'rtl' : 'ltr';
}

/**
 * Text takes its direction from its first letter, which may be that of a name in another script.
 * Only then does this put an invisible mark of the right direction before it.
 */
export function markDirection(text: string, direction: 'ltr' | 'rtl'): string {
  if (!RTL_LETTER.test(text)) return text;
  const first = /[\p{L}\u200e\u200f]/u.exec(text)?.[0] ?? '';
  const mark = direction === 'rtl' ? '\u200f' : '\u200e';
  return first === mark || RTL_LETTER.test(first) === (direction === 'rtl') ? text : mark + text;
}
