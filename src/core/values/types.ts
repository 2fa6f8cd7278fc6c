import { expected } from '../errors.js';
import type { Point } from '../geometry/rect.js';
import { isObject, mix } from '../support/basics.js';
import { formatColor, mixColors, parseColor } from './color.js';
import { parseFont } from './font.js';
import { parseJson } from './json.js';
import { type AutoLength, type Length, mixLengths, parseLength, parseSize } from './length.js';
import { parseNumber, toNumber } from './number.js';
import { parseAnchor, parsePair } from './points.js';

/** How the values of a property are read and blended. */
export interface PropertyType<Value = unknown> {
  /** Takes a value or its attribute's spelling, and throws if it is neither. */
  parse(input: unknown): Value;
  /** Blends two values. Without it, animation steps from one to the next. */
  mix?(from: Value, to: Value, progress: number): Value;
  /** What sort of field an editor should give it. Without one, it gets a line of text. */
  readonly kind?: 'number' | 'boolean' | 'color' | 'length' | 'anchor' | 'object' | 'function';
  /** The keywords that it takes, when it takes nothing else. */
  readonly keywords?: readonly string[];
  /**
   * Whether an attribute without a value means something, as a flag's does. Else it is unset.
   * @internal
   */
  readonly takesBlank?: boolean;
}

export const stringType: PropertyType<string> = {
  parse(input) {
    if (isObject(input) || typeof input === 'function') throw expected('text');
    return String(input);
  },
};

/** Text with a grammar. The property keeps the text, and its users call `check` to read it. */
export function grammarType(check: (text: string) => unknown): PropertyType<string> {
  return {
    parse(input) {
      const text = stringType.parse(input).trim();
      check(text);
      return text;
    },
  };
}

export function keywordType<Keyword extends string>(
  keywords: readonly Keyword[],
): PropertyType<Keyword> {
  return {
    keywords,
    parse(input) {
      const text = stringType.parse(input).trim().toLowerCase();
      const keyword = keywords.find((candidate) => candidate === text);
      if (keyword === undefined) throw expected(`one of ${keywords.join(', ')}`);
      return keyword;
    },
  };
}

/** Numbers from `min` up. An easing that overshoots is held there too. */
export function numberFrom(min: number): PropertyType<number> {
  return {
    kind: 'number',
    parse: (input) => parseNumber(input, min),
    mix: (from, to, progress) => Math.max(min, mix(from, to, progress)),
  };
}

export const numberType = numberFrom(-Infinity);
export const nonNegativeType = numberFrom(0);

export const booleanType: PropertyType<boolean> = {
  kind: 'boolean',
  takesBlank: true,
  parse: (input) => (typeof input === 'string' ? input.toLowerCase() !== 'false' : Boolean(input)),
};

export const lengthType: PropertyType<Length> = {
  kind: 'length',
  parse: parseLength,
  mix: mixLengths,
};

export const sizeType: PropertyType<AutoLength> = {
  kind: 'length',
  parse: parseSize,
  mix(from, to, progress) {
    const size = mixLengths(from, to, progress);
    return parseFloat(String(size)) < 0 ? 0 : size;
  },
};

export const ratioType: PropertyType<number> = {
  parse(input) {
    const terms = typeof input === 'string' ? input.split(/[/:]/) : [input];
    const [width, height] = [...terms, 1].map(toNumber);
    if (width && height && width > 0 && height > 0 && terms.length <= 2) return width / height;
    throw expected('a ratio above 0, such as 1.5 or "16 / 9"');
  },
  mix: (from, to, progress) => Math.exp(mix(Math.log(from), Math.log(to), progress)),
};

export const colorType: PropertyType<string> = {
  ...grammarType(parseColor),
  kind: 'color',
  mix: (from, to, progress) => formatColor(mixColors(parseColor(from), parseColor(to), progress)),
};

/** Lets `type` take a token of the skin too, such as `$accent`. A token does not blend. */
export function orToken(type: PropertyType<string>): PropertyType<string> {
  const hasToken = (value: unknown): value is string =>
    typeof value === 'string' && value.includes('$');
  return {
    ...type,
    parse: (input) => (hasToken(input) ? input : type.parse(input)),
    mix(from, to, progress) {
      if (type.mix && !hasToken(from) && !hasToken(to)) return type.mix(from, to, progress);
      return progress < 0.5 ? from : to;
    },
  };
}

export const fontType = grammarType(parseFont);

function mixPoints(from: Point, to: Point, progress: number): string {
  return `${mix(from.x, to.x, progress)} ${mix(from.y, to.y, progress)}`;
}

export const anchorType: PropertyType<string> = {
  ...grammarType(parseAnchor),
  kind: 'anchor',
  mix: (from, to, progress) => mixPoints(parseAnchor(from), parseAnchor(to), progress),
};

/** One number for both axes, or text with one for each. */
export type Pair = number | string;

export function resolvePair(pair: Pair): Point {
  return typeof pair === 'number' ? { x: pair, y: pair } : parsePair(pair);
}

const pairText = grammarType(parsePair);

export const pairType: PropertyType<Pair> = {
  parse: (input) => toNumber(input) ?? pairText.parse(input),
  mix: (from, to, progress) =>
    typeof from === 'number' && typeof to === 'number'
      ? mix(from, to, progress)
      : mixPoints(resolvePair(from), resolvePair(to), progress),
};

/** An object or array, or its JSON. */
export const jsonType: PropertyType<object> = {
  kind: 'object',
  parse(input) {
    const value = typeof input === 'string' ? parseJson(input) : input;
    if (!isObject(value)) throw expected('an object or an array');
    return value;
  },
};

export const functionType: PropertyType = {
  kind: 'function',
  parse(input) {
    if (typeof input !== 'function') throw expected('a function');
    return input;
  },
};
