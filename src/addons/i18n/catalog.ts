import { IntlMessageFormat } from 'intl-messageformat';
import type { StoreArguments } from '../../core/data/contract.js';
import { HudError, quote, toText } from '../../elements/addon-kit.js';
import { directionOf } from './locales.js';
import type { Messages } from './string-file.js';
import { variantsOf } from './variants.js';

/** ICU's `{n, plural, one {{name}}}` has double braces too, so this is tested first. */
const ICU_TYPED = /(?<!\{)\{\s*\w+\s*,\s*(plural|select|selectordinal|number|date|time)\b/;
const I18NEXT = /\{\{-?\s*([\w.]+)\s*(?:,\s*(\w+)[^{}]*)?\}\}|\$t\(([^(){}]+)\)/g;
const GODOT = /\{(\w+)\}|%([ds%])/g;
/** To ICU, the apostrophe in `l'<Styles:rare>or` would start a quotation. */
const APOSTROPHE_AT_TAG = /(?<!['{}])'(?=[<>])/g;

function argument(args: StoreArguments, name: string): unknown {
  if (Object.hasOwn(args, name)) return args[name];
  const remedy = `Write it after the key: (${name}=Store:path).`;
  throw new HudError('invalid-value', `it needs the argument "${name}". ${remedy}`);
}

/** The messages of one language in one file. */
export class Catalog {
  readonly direction: 'ltr' | 'rtl';
  readonly #compiled = new Map<string, IntlMessageFormat>();

  constructor(
    readonly locale: string,
    readonly messages: Messages,
    private readonly isTable: boolean,
  ) {
    this.direction = directionOf(locale);
  }

  /** The message that fits the arguments, as it is written. */
  find(key: string, args: StoreArguments): string | undefined {
    const variant = variantsOf(key, this.locale, args).find((name) => this.messages.has(name));
    return this.messages.get(variant ?? key);
  }

  /** Fills a message in. `nest` translates the key in a `$t(key)`. Throws if the message is wrong. */
  format(message: string, args: StoreArguments, nest: (key: string) => string): string {
    if (ICU_TYPED.test(message)) return this.#formatIcu(message, args);
    if (message.search(I18NEXT) >= 0) {
      return message.replace(I18NEXT, (_, name: string, style?: string, key?: string) =>
        key ? nest(key.trim()) : this.#spell(argument(args, name), style),
      );
    }
    if (this.isTable) {
      // As in Godot, what has no value stays as it is written.
      return message.replace(GODOT, (written, name = 'count', letter?: string) => {
        if (!Object.hasOwn(args, name as string)) return written;
        return letter === '%' ? '%' : toText(args[name as string]);
      });
    }
    return /\{|''/.test(message) ? this.#formatIcu(message, args) : message;
  }

  #spell(value: unknown, style: string | undefined): string {
    if (style === 'number') return new Intl.NumberFormat(this.locale).format(Number(value));
    if (style === 'datetime') return new Date(value as number).toLocaleDateString(this.locale);
    if (style !== 'list' || !Array.isArray(value)) return toText(value);
    return new Intl.ListFormat(this.locale).format(value.map(toText));
  }

  #formatIcu(message: string, args: StoreArguments): string {
    const values = Object.entries(args).map(([name, value]) => {
      const isKept = typeof value === 'number' || value instanceof Date;
      return [name, isKept ? value : toText(value)] as const;
    });
    try {
      return [this.#compile(message).format(Object.fromEntries(values))].flat().join('');
    } catch (cause) {
      const { message: reason, code } = cause as Error & { code?: string };
      if (code === 'MISSING_VALUE') argument(args, /"(.*?)"/.exec(reason)?.[1] ?? '');
      const remedy = "Check its braces and its arguments. A literal brace is written '{'.";
      throw new HudError('invalid-value', `ICU refuses it with ${quote(reason)}. ${remedy}`, {
        cause,
      });
    }
  }

  #compile(message: string): IntlMessageFormat {
    let compiled = this.#compiled.get(message);
    if (!compiled) {
      const source = message.replace(APOSTROPHE_AT_TAG, "''");
      compiled = new IntlMessageFormat(source, this.locale, undefined, { ignoreTag: true });
      this.#compiled.set(message, compiled);
    }
    return compiled;
  }
}
