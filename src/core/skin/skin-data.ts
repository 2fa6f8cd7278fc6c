import { HudError, inContext, quote } from '../errors.js';
import { isPlainObject } from '../support/basics.js';
import { suggest } from '../support/suggest.js';
import { type Look, STYLE_KEYS } from './look.js';

type Dictionary<Value> = Readonly<Record<string, Value>>;
type Scalar = string | number | readonly number[];

/** A style as a skin file writes it. */
export interface StyleData {
  readonly extends?: string;
  readonly states?: Dictionary<StyleData>;
  readonly pieces?: Dictionary<StyleData>;
  readonly [key: string]: Scalar | Dictionary<StyleData> | undefined;
}

/** A skin file. */
export interface SkinData {
  readonly version?: number;
  readonly extends?: string;
  readonly tokens?: Dictionary<Scalar>;
  readonly styles?: Dictionary<StyleData>;
  /** Style names by the guid or id of the widget that gets them. */
  readonly widgets?: Dictionary<string>;
}

/** A style with its values read. */
export interface Style {
  readonly extends: string | undefined;
  readonly values: Partial<Look>;
  readonly states: ReadonlyMap<string, Style>;
  readonly pieces: ReadonlyMap<string, Style>;
}

export type Tokens = ReadonlyMap<string, string>;
export type Complain = (error: HudError) => void;

export function skinError(place: string, problem: string): HudError {
  return new HudError('invalid-skin', `${place}: ${problem}`);
}

/** The entries of what should be an object. */
export function entriesOf(value: unknown, place: string, complain: Complain): [string, unknown][] {
  if (isPlainObject(value)) return Object.entries(value);
  if (value !== undefined) complain(skinError(place, 'expected an object, in { }.'));
  return [];
}

export function scalarText(value: unknown): string {
  return (Array.isArray(value) ? value.join(' ') : String(value)).trim();
}

const MAX_TOKEN_TEXT = 10_000;

/** Replaces each `$name` with the token's text. */
export function expandTokens(text: string, tokens: Tokens, trail: readonly string[] = []): string {
  let length = 0;
  return text.replace(/\$([\w-]+)/g, (_, name: string) => {
    const token = tokens.get(name);
    if (token === undefined) {
      const hint = suggest(name, tokens.keys());
      throw new HudError('invalid-skin', `there is no token "${name}".${hint} Add it to "tokens".`);
    }
    const path = [...trail, name];
    const expanded = trail.includes(name) ? undefined : expandTokens(token, tokens, path);
    length += (expanded?.length ?? Infinity) + 1;
    if (expanded === undefined || length > MAX_TOKEN_TEXT) {
      throw new HudError(
        'invalid-skin',
        `the tokens ${path.join(' → ')} never end. Give one a value.`,
      );
    }
    return expanded;
  });
}

/** Reads one key of a style; throws if its value is wrong. */
export function readStyleValue(key: string, value: unknown, tokens: Tokens): Partial<Look> {
  return STYLE_KEYS[key]!(expandTokens(scalarText(value), tokens));
}

const STRUCTURE_KEYS = ['extends', 'guid', 'states', 'pieces'];

/** Reads a style. A wrong key is complained of and left out, so the rest still applies. */
export function readStyle(data: unknown, place: string, tokens: Tokens, complain: Complain): Style {
  const values: Partial<Look> = {};
  const states = new Map<string, Style>();
  const pieces = new Map<string, Style>();
  let base: string | undefined;
  for (const [key, value] of entriesOf(data, place, complain)) {
    const here = `${place}.${key}`;
    if (key === 'extends') {
      base = scalarText(value);
    } else if (key === 'states' || key === 'pieces') {
      for (const [name, part] of entriesOf(value, here, complain)) {
        const style = readStyle(part, `${here}.${name}`, tokens, complain);
        (key === 'states' ? states : pieces).set(name, style);
      }
    } else if (Object.hasOwn(STYLE_KEYS, key)) {
      try {
        Object.assign(values, readStyleValue(key, value, tokens));
      } catch (thrown) {
        complain(
          new HudError('invalid-skin', inContext(`${here} is ${quote(value)}`, thrown).message),
        );
      }
    } else if (key !== 'guid') {
      const hint = suggest(key, [...Object.keys(STYLE_KEYS), ...STRUCTURE_KEYS]);
      complain(skinError(here, `a style has no such key.${hint || ' Remove it.'}`));
    }
  }
  return { extends: base, values, states, pieces };
}
