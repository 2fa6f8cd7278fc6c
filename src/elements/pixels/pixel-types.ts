import { expected } from '../../core/errors.js';
import { splitColors } from '../../core/paint/image-style.js';
import { parseColor } from '../../core/values/color.js';
import { parseJson } from '../../core/values/json.js';
import { toNumber } from '../../core/values/number.js';
import type { PropertyType } from '../../core/values/types.js';

/** Every browser can make a canvas, and a texture, of this many pixels each way. */
export const LONGEST_SIDE = 4096;
export const PALETTE_SIZE = 256;

export const sideType: PropertyType<number> = {
  parse(input) {
    const side = toNumber(input) ?? NaN;
    if (Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE) return side;
    throw expected(`a whole number from 1 to ${LONGEST_SIDE}`);
  },
};

function listIn(input: unknown): unknown {
  if (typeof input !== 'string') return input;
  return input.trimStart().startsWith('[') ? parseJson(input) : splitColors(input);
}

function isColorList(list: unknown): list is readonly string[] {
  return Array.isArray(list) && list.every((color) => typeof color === 'string');
}

/** CSS colours: an array, its JSON, or text with spaces or commas between them. */
export const colorListType: PropertyType<readonly string[]> = {
  parse(input) {
    const colors = listIn(input);
    if (!isColorList(colors) || colors.length === 0 || colors.length > PALETTE_SIZE)
      throw expected(`1 to ${PALETTE_SIZE} colours, such as "transparent black #e5484d"`);
    for (const color of colors) parseColor(color);
    return colors;
  },
};
