import { stateEasing } from '../animation/state-easing.js';
import { expected } from '../errors.js';
import { type Edges, NO_EDGES, ORIGIN, type Point } from '../geometry/rect.js';
import {
  type ImageStyle,
  modeType,
  parsePalette,
  parseSlice,
  samplingType,
} from '../paint/image-style.js';
import type { Sprite } from '../paint/sprite.js';
import { splitWords } from '../support/basics.js';
import { visibleColor } from '../values/color.js';
import { type Font, parseFont } from '../values/font.js';
import { type Length, parseSize } from '../values/length.js';
import { parseNumber, toUnits } from '../values/number.js';
import { parseEdges, parsePair, spreadOverEdges } from '../values/points.js';

export interface Border extends Edges {
  readonly color: string;
}

export interface Shadow extends Point {
  readonly blur: number;
  readonly color: string;
}

export interface Outline {
  readonly width: number;
  readonly color: string;
}

/** A style with its tokens, states and overrides applied. A colour is absent if it is transparent. */
export interface Look extends ImageStyle {
  readonly background: string | undefined;
  /** Drawn over the background and the border. */
  readonly image: Sprite | undefined;
  readonly radius: Length;
  readonly border: Border | undefined;
  readonly shadow: Shadow | undefined;
  readonly padding: Edges;
  readonly color: string | undefined;
  readonly font: Font;
  readonly outline: Outline | undefined;
  readonly textShadow: Shadow | undefined;
  readonly letterSpacing: number;
  /** The distance between lines as a multiple of the font size; absent for the font's own. */
  readonly lineHeight: number | undefined;
  readonly pressOffset: Point;
  readonly cursor: string;
  /** How a change of state to this look is eased: a duration, an easing and a delay. */
  readonly transition: string | undefined;
}

export const BLANK_LOOK: Look = {
  background: undefined,
  image: undefined,
  mode: 'stretch',
  slice: undefined,
  palette: undefined,
  sampling: 'smooth',
  radius: 0,
  border: undefined,
  shadow: undefined,
  padding: NO_EDGES,
  color: undefined,
  font: { css: '16px sans-serif', size: 16 },
  outline: undefined,
  textShadow: undefined,
  letterSpacing: 0,
  lineHeight: undefined,
  pressOffset: ORIGIN,
  cursor: 'default',
  transition: undefined,
};

/** Reads numbers and one colour, in any order, as CSS shorthands go. `none` has no colour. */
function parseShorthand(
  text: string,
  counts: readonly number[],
  example: string,
): { numbers: number[]; color: string | undefined } {
  if (/^(none|0)$/i.test(text)) return { numbers: [], color: undefined };
  const words = splitWords(text).filter((word) => word.toLowerCase() !== 'solid');
  const numbers = words.map(toUnits).filter((number) => number !== undefined);
  const [color, ...rest] = words.filter((word) => toUnits(word) === undefined);
  if (!color || rest.length > 0 || !counts.includes(numbers.length)) {
    throw expected(`${example}, or "none"`);
  }
  return { numbers, color: visibleColor(color) };
}

export function parseBorder(text: string): Border | undefined {
  const example = 'one to four widths and a colour, such as "2 white"';
  const { numbers, color } = parseShorthand(text, [1, 2, 3, 4], example);
  const widths = numbers.map((width) => parseNumber(width, 0));
  return color ? { ...spreadOverEdges(widths), color } : undefined;
}

export function parseShadow(text: string): Shadow | undefined {
  const example = 'x, y, a blur and a colour, such as "0 4 12 black"';
  const { numbers, color } = parseShorthand(text, [2, 3], example);
  const [x = 0, y = 0, blur = 0] = numbers;
  return color ? { x, y, blur: parseNumber(blur, 0), color } : undefined;
}

function parseOutline(text: string): Outline | undefined {
  const { numbers, color } = parseShorthand(text, [1], 'a width and a colour, such as "2 black"');
  return color ? { width: parseNumber(numbers[0], 0), color } : undefined;
}

export function parseRadius(input: unknown): Length {
  const radius = parseSize(input);
  return radius === 'auto' ? 0 : radius;
}

/** Each key of a style but `image`, which needs its file, and how its text becomes part of a look. */
export const STYLE_KEYS: Readonly<Record<string, (text: string) => Partial<Look>>> = {
  background: (text) => ({ background: visibleColor(text) }),
  mode: (text) => ({ mode: modeType.parse(text) }),
  slice: (text) => ({ slice: /^auto$/i.test(text) ? undefined : parseSlice(text) }),
  palette: (text) => ({ palette: parsePalette(text) }),
  sampling: (text) => ({ sampling: samplingType.parse(text) }),
  radius: (text) => ({ radius: parseRadius(text) }),
  border: (text) => ({ border: parseBorder(text) }),
  shadow: (text) => ({ shadow: parseShadow(text) }),
  padding: (text) => ({ padding: parseEdges(text) }),
  color: (text) => ({ color: visibleColor(text) }),
  font: (text) => ({ font: parseFont(text) }),
  outline: (text) => ({ outline: parseOutline(text) }),
  'text-shadow': (text) => ({ textShadow: parseShadow(text) }),
  'letter-spacing': (text) => ({ letterSpacing: parseNumber(text) }),
  'line-height': (text) => ({
    lineHeight: /^normal$/i.test(text) ? undefined : parseNumber(text, 0),
  }),
  'press-offset': (text) => ({ pressOffset: parsePair(text) }),
  cursor: (text) => ({ cursor: text }),
  transition(text) {
    stateEasing.current?.check(text);
    return { transition: text };
  },
};
