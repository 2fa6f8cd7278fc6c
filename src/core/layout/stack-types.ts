import { mix } from '../support/basics.js';
import { toUnits } from '../values/number.js';
import { parseEdges } from '../values/points.js';
import { grammarType, keywordType, type PropertyType } from '../values/types.js';
import { DISTRIBUTIONS, POSITIONS } from './alignment.js';
import { type Gap, parseGap } from './flow.js';

const DIRECTIONS = ['column', 'row', 'column-reverse', 'row-reverse'] as const;
export type StackDirection = (typeof DIRECTIONS)[number];
export type Wrap = boolean | 'reverse';

export const directionType = keywordType(DIRECTIONS);
export const justifyContentType = keywordType(DISTRIBUTIONS);
export const alignContentType = justifyContentType;
export const alignItemsType = keywordType(POSITIONS);

const gapText = grammarType(parseGap);

export const gapType: PropertyType<Gap> = {
  parse(input) {
    const text = gapText.parse(input);
    return toUnits(text) ?? text;
  },
  mix(from, to, progress) {
    if (typeof from !== 'number' || typeof to !== 'number') return progress < 0.5 ? from : to;
    return Math.max(0, mix(from, to, progress));
  },
};

export const paddingType = grammarType(parseEdges);

const wrapKeyword = keywordType(['true', 'false', 'wrap', 'nowrap', 'reverse', 'wrap-reverse']);

/** A boolean attribute that takes CSS's keywords too. */
export const wrapType: PropertyType<Wrap> = {
  takesBlank: true,
  parse(input) {
    if (typeof input !== 'string') return Boolean(input);
    const keyword = wrapKeyword.parse(input || 'wrap');
    return keyword.endsWith('reverse') ? 'reverse' : keyword === 'true' || keyword === 'wrap';
  },
};
