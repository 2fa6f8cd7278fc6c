import { expected } from '../errors.js';
import { platform } from '../platform.js';
import { clamp, mix } from '../support/basics.js';
import { memoize } from '../support/bounded-cache.js';

/** Red, green and blue from 0 to 255 in sRGB, and alpha from 0 to 1. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

export const WHITE: Rgba = [255, 255, 255, 1];

const HEX = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i;
const RGBA = /^rgba\((\d+), (\d+), (\d+), (\d+(?:\.\d+)?)\)$/;

/** Reads the two forms in which a canvas, and `formatColor`, write a colour. */
export function readSerializedColor(css: string): Rgba | undefined {
  const hex = HEX.exec(css);
  if (hex) return [parseInt(hex[1]!, 16), parseInt(hex[2]!, 16), parseInt(hex[3]!, 16), 1];
  const rgba = RGBA.exec(css);
  return rgba ? [Number(rgba[1]), Number(rgba[2]), Number(rgba[3]), Number(rgba[4])] : undefined;
}

/** Reads any CSS colour; `none` is transparent. */
export const parseColor = memoize((css): Rgba => {
  if (css.toLowerCase() === 'none') return [0, 0, 0, 0];
  const color = readSerializedColor(css) ?? platform().parseColor(css);
  if (!color) throw expected('a CSS colour, such as "#e5484d" or "rgb(0 0 0 / 50%)"');
  return color;
});

export function formatColor([red, green, blue, alpha]: Rgba): string {
  const channel = (value: number): number => Math.round(clamp(value, 0, 255));
  const opacity = Number(clamp(alpha, 0, 1).toFixed(4));
  return `rgba(${channel(red)}, ${channel(green)}, ${channel(blue)}, ${opacity})`;
}

/** The colour in the one spelling that draw commands use; `undefined` if nothing would show. */
export function visibleColor(css: string): string | undefined {
  const color = parseColor(css);
  return color[3] > 0 ? formatColor(color) : undefined;
}

/** Blends with premultiplied alpha, as CSS does, so a fade to transparent does not darken. */
export function mixColors(from: Rgba, to: Rgba, progress: number): Rgba {
  const alpha = clamp(mix(from[3], to[3], progress), 0, 1);
  const channel = (index: 0 | 1 | 2): number =>
    alpha === 0 ? 0 : mix(from[index] * from[3], to[index] * to[3], progress) / alpha;
  return [channel(0), channel(1), channel(2), alpha];
}

export function multiplyColors(a: Rgba, b: Rgba): Rgba {
  return [(a[0] * b[0]) / 255, (a[1] * b[1]) / 255, (a[2] * b[2]) / 255, a[3] * b[3]];
}
