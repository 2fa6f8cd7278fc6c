import { familyKey } from '../../../browser/text/text-setting.js';
import { skinFontBytes } from '../../../elements/addon-kit.js';
import type { WebFace } from '../protocol.js';

const QUOTED_OR_BARE = /"(?:[^"\\]|\\.)*"|[^,\s][^,]*/g;
const CSS_URL = /url\("((?:[^"\\]|\\.)*)"\)/g;

/** A font, as a canvas spells it, in two: all up to its size, and the names of its families. */
export function splitFont(font: string): { prefix: string; names: string[] } {
  const end = font.indexOf('px') + 2;
  return { prefix: font.slice(0, end), names: font.slice(end).match(QUOTED_OR_BARE) ?? [] };
}

/** The page's faces of a family. Those of style sheets come first, in the order of their rules. */
export function facesOf(family: string): FontFace[] {
  return [...document.fonts].filter((face) => familyKey(face.family) === familyKey(family));
}

function applies({ mediaText }: MediaList): boolean {
  return !mediaText || matchMedia(mediaText).matches;
}

function rulesOfSheet(sheet: CSSStyleSheet | null): CSSFontFaceRule[] {
  try {
    return sheet && !sheet.disabled && applies(sheet.media) ? fontRulesIn(sheet.cssRules) : [];
  } catch {
    // A sheet from another origin cannot be read.
    return [];
  }
}

function fontRulesIn(rules: CSSRuleList): CSSFontFaceRule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSFontFaceRule) return [rule];
    if (rule instanceof CSSImportRule)
      return applies(rule.media) ? rulesOfSheet(rule.styleSheet) : [];
    const isInForce =
      rule instanceof CSSLayerBlockRule ||
      (rule instanceof CSSMediaRule && applies(rule.media)) ||
      (rule instanceof CSSSupportsRule && CSS.supports(rule.conditionText));
    return isInForce ? fontRulesIn(rule.cssRules) : [];
  });
}

function faceOfRule({ style, parentStyleSheet }: CSSFontFaceRule): WebFace {
  const base = parentStyleSheet?.href ?? document.baseURI;
  const source = style.getPropertyValue('src').replace(CSS_URL, (whole, escaped: string) => {
    const path = escaped.replace(/\\(.)/g, '$1');
    return URL.canParse(path, base) ? `url(${JSON.stringify(new URL(path, base))})` : whole;
  });
  // Only those that are written: a variable font's weight is free until it is set, even to `normal`.
  const written = [...style].map((name) => [
    name.replace(/^font-/, '').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
    style.getPropertyValue(name),
  ]);
  const descriptors = written.filter(([name]) => name !== 'src');
  return { source, descriptors: Object.fromEntries(descriptors) as FontFaceDescriptors };
}

/**
 * How to make the loaded faces of a family again. Absent if the source of any face is unknown, as is
 * that of a `FontFace` from the page's own code, and of a rule that cannot be read.
 */
export function sourcesOf(family: string): WebFace[] | undefined {
  const faces = facesOf(family);
  const rules = [...document.styleSheets, ...document.adoptedStyleSheets]
    .flatMap(rulesOfSheet)
    .filter(({ style }) => familyKey(style.getPropertyValue('font-family')) === familyKey(family));
  const others = faces.filter((face) => !skinFontBytes.has(face));
  if (others.length !== rules.length) return undefined;
  return faces
    .filter(({ status }) => status === 'loaded')
    .map((face) => {
      const source = skinFontBytes.get(face);
      if (!source) return faceOfRule(rules[others.indexOf(face)]!);
      return { source, descriptors: { weight: face.weight, style: face.style } };
    });
}
