import { expected } from '../errors.js';
import type { Edges } from '../geometry/rect.js';
import { splitWords } from '../support/basics.js';
import { memoize } from '../support/bounded-cache.js';
import { type AutoLength, toLength } from '../values/length.js';
import { spreadOverEdges } from '../values/points.js';

export type Margins = Readonly<Record<keyof Edges, AutoLength>>;

export const parseMargin = memoize((text): Margins =>
  spreadOverEdges(
    splitWords(text).map((word) => {
      const margin = word.toLowerCase() === 'auto' ? 'auto' : toLength(word);
      if (margin === undefined) throw expected('units, percentages or "auto", such as "8 auto"');
      return margin;
    }),
  ),
);
