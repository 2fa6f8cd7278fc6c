import { HudError, inContext, quote } from '../errors.js';
import type { Sprite } from '../paint/sprite.js';
import { isPlainObject } from '../support/basics.js';
import { suggest } from '../support/suggest.js';
import { type Look, STYLE_KEYS } from './look.js';

type Dictionary<Value> = Readonly<Record<string, Value>>;
type Scalar = string | number | readonly number[];

/** A style as a skin file writes it. */
export interface StyleData {
  readonly extends?: string;
  readonly guid?: string;
  readonly states?: Dictionary<StyleData>;
  readonly pieces?: Dictionary<StyleData>;
  readonly [key: string]: Scalar | Dictionary<StyleData> | undefined;
}

/** A skin file. */
export interface SkinData {
  readonly version?: number;
  /** The name of a built-in skin, or a URL. */
  readonly extends?: string;
  readonly atlases?: Dictionary<unknown>;
  readonly fonts?: Dictionary<unknown>;
  readonly tokens?: Dictionary<Scalar>;
  readonly styles?: Dictionary<StyleData>;
  /** Style names by the guid or id of the widget that gets them. */
  readonly widgets?: Dictionary<string>;
  /** Pictures by device family, then by binding. */
  readonly prompts?: Dictionary<Dictionary<string>>;
}

/** A style with its values read. */
export interface Style {
  readonly extends: string | undefined;
  readonly guid: string | undefined;
  readonly values: Partial<Look>;
  readonly states: ReadonlyMap<string, Style>;
  readonly pieces: ReadonlyMap<string, Style>;
  /** Where it is written, for errors. */
  readonly place: string;
  readonly file: SkinFile;
}

/** By name in lower case. */
export type Tokens = ReadonlyMap<string, string>;
export type Complain = (error: HudError) => void;

/** One link of a chain of skins. */
export interface SkinFile {
  readonly data: SkinData;
  readonly complain: Complain;
  /** It can hold no mistake, so a style's values are read only once a widget wears it. */
  readonly isSound?: boolean;
  /** The picture that this file means by a name. Throws if there is none. */
  readonly findImage?: (name: string) => Sprite | undefined;
}

export function skinError(place: string, problem: string): HudError {
  return new HudError('invalid-skin', `${place}: ${problem}`);
}

export function unknownKey(place: string, key: string, known: readonly string[]): HudError {
  return skinError(place, `there is no such key.${suggest(key, known) || ' Remove it.'}`);
}

/** The entries of what should be an object. */
export function entriesOf(value: unknown, place: string, complain: Complain): [string, unknown][] {
  if (isPlainObject(value)) return Object.entries(value).filter(([, item]) => item !== undefined);
  if (value !== undefined) complain(skinError(place, 'expected an object, in { }.'));
  return [];
}

/** A value as text. An array is its items with spaces between. */
export function scalarText(value: unknown): string {
  const words: unknown[] = Array.isArray(value) ? value.flat() : [value];
  const texts = words.map((word) => (word instanceof Object ? quote(word) : String(word)));
  return texts.join(' ').trim();
}

const MAX_TOKEN_TEXT = 10_000;
const MAX_NESTING = 32;

/** Replaces each `$name` with the token's text. */
export function expandTokens(text: string, tokens: Tokens, trail: readonly string[] = []): string {
  let length = 0;
  return text.replace(/\$([\w-]+)/g, (_, name: string) => {
    const token = tokens.get(name.toLowerCase());
    if (token === undefined) {
      const hint = suggest(name, tokens.keys());
      throw new HudError('invalid-skin', `there is no token "${name}".${hint} Add it to "tokens".`);
    }
    const path = [...trail, name];
    const goesOn = trail.includes(name) || trail.length > MAX_NESTING;
    const expanded = goesOn ? undefined : expandTokens(token, tokens, path);
    length += (expanded?.length ?? Infinity) + 1;
    if (expanded === undefined || length > MAX_TOKEN_TEXT) {
      throw new HudError(
        'invalid-skin',
        `the tokens ${path.join(' → ')} never end. Give one a value.`,
      );
    }
    // An empty token still takes room, or tokens that each name several would have no limit.
    return expanded || ' ';
  });
}

/** Reads one key of a style; throws if its value is wrong. */
export function readStyleValue(key: string, value: unknown, tokens: Tokens): Partial<Look> {
  return STYLE_KEYS[key]!(expandTokens(scalarText(value), tokens));
}

/** Runs `read` on a value of a file. If that throws, the value is complained of and left out. */
export function attemptValue<Result>(
  file: SkinFile,
  place: string,
  value: unknown,
  read: () => Result,
): Result | undefined {
  try {
    return read();
  } catch (thrown) {
    const { code, message } = inContext(`${place} is ${quote(value)}`, thrown);
    file.complain(new HudError(code === 'invalid-value' ? 'invalid-skin' : code, message));
    return undefined;
  }
}

export function readImage(value: unknown, tokens: Tokens, file: SkinFile): Sprite | undefined {
  const name = expandTokens(scalarText(value), tokens);
  return /^none$/i.test(name) ? undefined : file.findImage?.(name);
}

export const OTHER_KEYS = ['image', 'extends', 'guid', 'states', 'pieces'];

/** Reads a style. A wrong key is complained of and left out, so the rest still applies. */
export function readStyle(
  data: unknown,
  place: string,
  tokens: Tokens,
  file: SkinFile,
  depth = 0,
): Style {
  const values: Partial<Look> = {};
  const unread: (() => void)[] = [];
  const parts = { states: new Map<string, Style>(), pieces: new Map<string, Style>() };
  const names: Partial<Record<'extends' | 'guid', string>> = {};
  for (const [written, value] of entriesOf(data, place, file.complain)) {
    const key = written.toLowerCase();
    const here = `${place}.${written}`;
    if (key === 'extends' || key === 'guid') {
      names[key] = scalarText(value);
    } else if (key === 'states' || key === 'pieces') {
      if (depth > 1) file.complain(skinError(here, 'it is nested too deep. Move it outward.'));
      for (const [name, part] of depth > 1 ? [] : entriesOf(value, here, file.complain)) {
        const style = readStyle(part, `${here}.${name}`, tokens, file, depth + 1);
        parts[key].set(name.toLowerCase(), style);
      }
    } else if (key === 'image' || Object.hasOwn(STYLE_KEYS, key)) {
      const read = (): Partial<Look> =>
        key === 'image'
          ? { image: readImage(value, tokens, file) }
          : readStyleValue(key, value, tokens);
      const take = (): void => void Object.assign(values, attemptValue(file, here, value, read));
      if (file.isSound) unread.push(take);
      else take();
    } else {
      file.complain(unknownKey(here, key, [...Object.keys(STYLE_KEYS), ...OTHER_KEYS]));
    }
  }
  return {
    extends: names.extends,
    guid: names.guid,
    ...parts,
    place,
    file,
    get values() {
      for (const take of unread.splice(0)) take();
      return values;
    },
  };
}
