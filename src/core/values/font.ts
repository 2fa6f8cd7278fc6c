import { expected } from '../errors.js';
import { platform } from '../platform.js';
import { memoize } from '../support/bounded-cache.js';

export interface Font {
  /** The whole font, as a canvas takes it. */
  readonly css: string;
  readonly size: number;
}

/** Reads a CSS font shorthand. Its pixels are units. */
export const parseFont = memoize((text): Font => {
  const css = platform().normalizeFont(text);
  const size = css && /([\d.e+-]+)px/.exec(css)?.[1];
  if (!css || !size) throw expected('a CSS font with a size and a family, such as "16px serif"');
  return { css, size: Number(size) };
});
