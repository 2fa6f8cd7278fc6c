import { isPictureSource, type PictureSource } from '../../browser/assets/sprite-of.js';
import { expected } from '../../core/errors.js';
import { parseUv } from '../../core/paint/image-style.js';
import { clamp, mix } from '../../core/support/basics.js';
import { memoize } from '../../core/support/bounded-cache.js';
import { toNumber } from '../../core/values/number.js';
import { grammarType, type PropertyType } from '../../core/values/types.js';

/** An easing that overshoots must still leave some of the picture. */
const SMALLEST_PART = 1e-4;

/** Text with a grammar, or an array of its words. */
export function wordsType(check: (text: string) => unknown): PropertyType<string> {
  const type = grammarType(check);
  return { parse: (input) => type.parse(Array.isArray(input) ? input.flat().join(' ') : input) };
}

export const uvType: PropertyType<string> = {
  ...wordsType(parseUv),
  mix(from, to, progress) {
    const blend = (key: 'x' | 'y' | 'width' | 'height'): number =>
      mix(parseUv(from)[key], parseUv(to)[key], progress);
    const sides = [blend('width'), blend('height')].map((side) => clamp(side, SMALLEST_PART, 1));
    return [blend('x'), blend('y'), ...sides].join(' ');
  },
};

export const parseFour = memoize((text): number[] => {
  const numbers = text.split(/[\s,]+/).map(toNumber);
  if (numbers.length === 4 && numbers.every((number) => number !== undefined)) return numbers;
  throw expected('four numbers, such as "1 0.5 0 0"');
});

export const shaderParamType: PropertyType<string> = {
  ...wordsType(parseFour),
  mix: (from, to, progress) =>
    parseFour(from)
      .map((start, index) => mix(start, parseFour(to)[index]!, progress))
      .join(' '),
};

export const sourceType: PropertyType<PictureSource | string> = {
  parse(input) {
    if (typeof input === 'string' || isPictureSource(input)) return input;
    throw expected('a canvas, a video, an image or a bitmap, or the id of one');
  },
};
