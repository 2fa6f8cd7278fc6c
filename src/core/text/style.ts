import type { RunStyle } from '../paint/painter.js';
import type { Look } from '../skin/look.js';
import type { Skin } from '../skin/skin.js';
import { parseFont } from '../values/font.js';
import type { TextHost } from './host.js';
import type { Attribute } from './markup.js';

/** How a span of text is measured and drawn. Any look is one. */
export interface SpanStyle extends RunStyle, Pick<Look, 'lineHeight'> {
  readonly underline?: boolean;
  readonly strike?: boolean;
}

export type Attributes = Readonly<Partial<Record<Attribute, boolean>>>;

const BOLD_WEIGHT = 700;
const PAINT_KEYS = ['color', 'outline', 'textShadow', 'lineHeight', 'underline', 'strike'] as const;

/** Widgets share looks, so they share the styles made from them too. */
const localized = new WeakMap<Look, SpanStyle>();

/** The style of a widget's text outside any tag. */
export function baseStyle({ look, locale: lang }: Pick<TextHost, 'look' | 'locale'>): SpanStyle {
  if (!lang) return look;
  if (localized.get(look)?.lang !== lang) localized.set(look, { ...look, lang });
  return localized.get(look)!;
}

export function withAttributes(
  style: SpanStyle,
  { B, I, U, S }: Attributes,
  skin: Skin,
): SpanStyle {
  if (!(B || I || U || S)) return style;
  const { css } = style.font;
  const sizeAt = css.search(/\S+px/);
  let prefix = css.slice(0, sizeAt);
  if (I) prefix = `italic ${prefix.replace(/italic|oblique( \S+deg)?/, '')}`;
  if (B) {
    const weight = Math.max(BOLD_WEIGHT, Number(/\b\d+ /.exec(prefix)?.[0] ?? 0));
    prefix = `${prefix.replace(/\b(bold|\d+) /, '')}${weight} `;
  }
  const font = skin.font(parseFont(prefix + css.slice(sizeAt)));
  return { ...style, font, underline: U, strike: S };
}

/** Whether a text has one extent in both styles. */
export function measuresAlike(a: SpanStyle, b: SpanStyle): boolean {
  const isSameFont = a.font.css === b.font.css && a.font.bitmap === b.font.bitmap;
  return isSameFont && a.letterSpacing === b.letterSpacing && a.lang === b.lang;
}

export function drawsAlike(a: SpanStyle, b: SpanStyle): boolean {
  return a === b || (measuresAlike(a, b) && PAINT_KEYS.every((key) => a[key] === b[key]));
}
