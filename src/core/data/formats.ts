import { expected } from '../errors.js';
import { BoundedCache } from '../support/bounded-cache.js';

/**
 * Converts a store's value for display. `argument` is what follows the colon in `number:2`, and
 * `locale` is the widget's language, if it has one.
 */
export type Format = (value: unknown, argument?: string, locale?: string) => unknown;

const numberFormats = new BoundedCache<string, Intl.NumberFormat>(32);

function formatNumber(
  value: number | bigint,
  locale: string | undefined,
  options: Intl.NumberFormatOptions,
): string {
  const key = `${locale ?? ''} ${Object.entries(options).join()}`;
  return numberFormats.obtain(key, () => new Intl.NumberFormat(locale, options)).format(value);
}

function decimals(argument: string | undefined): Intl.NumberFormatOptions {
  if (argument === undefined) return {};
  if (!/^1?\d$/.test(argument)) throw expected('0 to 19 decimals after the format');
  return { minimumFractionDigits: Number(argument), maximumFractionDigits: Number(argument) };
}

/** Formats numbers, and leaves what is not one, such as a value still missing, as it is. */
function numeric(
  format: (value: number | bigint, argument?: string, locale?: string) => string,
): Format {
  return (value, argument, locale) => {
    // An idle game's gold outgrows the digits of a number.
    if (typeof value === 'bigint') return format(value, argument, locale);
    const isSpelled = typeof value === 'string' && value.trim() !== '';
    const number = isSpelled ? Number(value) : value;
    return typeof number === 'number' && Number.isFinite(number)
      ? format(number, argument, locale)
      : value;
  };
}

/** Milliseconds as `m:ss`, or `h:mm:ss` from one hour. */
function formatTime(milliseconds: number, locale: string | undefined): string {
  const seconds = Math.floor(Math.abs(milliseconds) / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const digits = parts
    .slice(parts[0] === 0 ? 1 : 0)
    .map((part, index) =>
      formatNumber(part, locale, { minimumIntegerDigits: index ? 2 : 1, useGrouping: false }),
    );
  return (milliseconds <= -1000 ? '-' : '') + digits.join(':');
}

/** A store's value as text. Nothing, and anything without a spelling of its own, is empty. */
export function toText(value: unknown): string {
  if (Array.isArray(value))
    return value.map((item) => (Array.isArray(item) ? '' : toText(item))).join(', ');
  const spelled = ['string', 'number', 'boolean', 'bigint'].includes(typeof value);
  return spelled ? String(value) : '';
}

export const BUILT_IN_FORMATS: ReadonlyMap<string, Format> = new Map<string, Format>([
  ['number', numeric((value, digits, locale) => formatNumber(value, locale, decimals(digits)))],
  [
    'percent',
    numeric((value, digits, locale) =>
      formatNumber(value, locale, { style: 'percent', ...decimals(digits) }),
    ),
  ],
  ['time', numeric((value, _argument, locale) => formatTime(Number(value), locale))],
  ['upper', (value, _argument, locale) => toText(value).toLocaleUpperCase(locale)],
  ['lower', (value, _argument, locale) => toText(value).toLocaleLowerCase(locale)],
  // Text does the parsing: this only marks the value as trusted.
  ['markup', (value) => value],
  ['eq', (value, argument = '') => toText(value) === argument],
  ['gt', (value, argument) => Number(value) > Number(argument)],
  ['lt', (value, argument) => Number(value) < Number(argument)],
]);
