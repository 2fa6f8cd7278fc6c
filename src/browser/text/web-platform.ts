import type { FontExtent, Platform, TextExtent } from '../../core/platform.js';
import { clamp } from '../../core/support/basics.js';
import { BoundedCache } from '../../core/support/bounded-cache.js';
import { readSerializedColor, type Rgba } from '../../core/values/color.js';
import { watchContext } from '../canvas/context-loss.js';
import { newCanvas } from '../canvas/new-canvas.js';
import type { Context2D } from '../canvas/pen.js';
import {
  applyTextSetting,
  familyKey,
  sameSetting,
  settingKey,
  type TextSetting,
} from './text-setting.js';

/** Longer texts are seldom measured twice, and would make the cache large. */
const LONGEST_CACHED_TEXT = 128;
/** Past this many, every family counts as measured, which costs only some needless layouts. */
const MOST_FAMILIES = 256;
/** A canvas takes some of these, but they mean nothing without an element. */
const NEEDS_AN_ELEMENT = /currentcolor|\b(var|env|attr)\(/i;

const fontExtents = new BoundedCache<string, FontExtent>(64);
/** By setting, then by text, which saves making and hashing a long key for each text. */
const textExtents = new BoundedCache<string, BoundedCache<string, TextExtent>>(16);
const measuredFamilies = new Set<string>();

let sharedContext: Context2D | undefined;
/** What the context was last set to measure with. Setting a font is slow, even the same one. */
let current: TextSetting | undefined;
/** The setting that was last asked for, and its cache. */
let recent: { setting: TextSetting; extents: BoundedCache<string, TextExtent> } | undefined;
let onMeasured: (() => void) | undefined;

function forgetSetting(): void {
  current = undefined;
}

function context(): Context2D {
  sharedContext ??= watchContext(newCanvas(), forgetSetting).getContext('2d') as Context2D;
  return sharedContext;
}

/**
 * A value as the canvas spells it, if it is valid. A canvas ignores what is not, so only a valid
 * value reads back the same after each of two different ones.
 */
function readBack(key: 'font' | 'fillStyle', css: string, others: string[]): string | undefined {
  if (NEEDS_AN_ELEMENT.test(css)) return undefined;
  const canvas = context();
  const [first, second] = others.map((other) => {
    canvas[key] = other;
    canvas[key] = css;
    return canvas[key];
  });
  return first === second ? first : undefined;
}

function readColor(css: string): string | undefined {
  return readBack('fillStyle', css, ['red', 'blue']);
}

/** Mixing a colour of another space with itself makes the browser convert it. */
function toSrgb(color: string): Rgba | undefined {
  const mixed = readColor(`color-mix(in srgb, ${color}, ${color})`) ?? '';
  const channels = /^color\(srgb (.+)\)$/.exec(mixed)?.[1]?.split(/[ /]+/);
  if (!channels) return readSerializedColor(mixed);
  const [red = 0, green = 0, blue = 0, alpha = 1] = channels.map((channel) =>
    clamp(Number(channel) || 0, 0, 1),
  );
  return [Math.round(red * 255), Math.round(green * 255), Math.round(blue * 255), alpha];
}

function measure(text: string, setting: TextSetting): TextMetrics {
  if (!sameSetting(setting, current)) {
    current = setting;
    applyTextSetting(context(), setting);
    const { font } = setting;
    for (const family of font.slice(font.indexOf('px') + 2).split(',')) {
      if (measuredFamilies.size < MOST_FAMILIES) measuredFamilies.add(familyKey(family));
    }
  }
  onMeasured?.();
  return context().measureText(text);
}

function extentsOf(setting: TextSetting): BoundedCache<string, TextExtent> {
  if (!recent || !sameSetting(setting, recent.setting)) {
    const extents = textExtents.obtain(settingKey(setting), () => new BoundedCache(128));
    recent = { setting, extents };
  }
  return recent.extents;
}

/** Sets who hears of each measurement, which may start a font's load. */
export function hearMeasurements(listener: typeof onMeasured): void {
  onMeasured = listener;
}

/** Whether any text has been measured in a font that lists this family. */
export function wasMeasured(family: string): boolean {
  return measuredFamilies.size >= MOST_FAMILIES || measuredFamilies.has(familyKey(family));
}

export function forgetMeasurements(): void {
  // WebKit looks for a font's faces only when it is given a different font.
  sharedContext = undefined;
  fontExtents.clear();
  textExtents.clear();
  current = recent = undefined;
}

/** Core's platform in a browser: the parsers and the text measurement of a canvas. */
export const webPlatform: Platform = {
  parseColor(css: string): Rgba | undefined {
    const color = readColor(css);
    return color === undefined ? undefined : (readSerializedColor(color) ?? toSrgb(color));
  },

  normalizeFont(css: string): string | undefined {
    current = undefined;
    return readBack('font', css, ['1px serif', '2px serif']);
  },

  measureFont(font: string, lang?: string): FontExtent {
    return fontExtents.obtain(lang ? `${font}\n${lang}` : font, () => {
      const metrics = measure(' ', { font, letterSpacing: 0, rtl: false, lang });
      return { ascent: metrics.fontBoundingBoxAscent, descent: metrics.fontBoundingBoxDescent };
    });
  },

  measureText(
    text: string,
    font: string,
    letterSpacing: number,
    rtl = false,
    lang?: string,
  ): TextExtent {
    const setting = { font, letterSpacing, rtl, lang };
    const measureNow = (): TextExtent => {
      const metrics = measure(text, setting);
      return {
        width: metrics.width,
        inkLeft: metrics.actualBoundingBoxLeft,
        inkRight: metrics.actualBoundingBoxRight,
        inkAscent: metrics.actualBoundingBoxAscent,
        inkDescent: metrics.actualBoundingBoxDescent,
      };
    };
    if (text.length > LONGEST_CACHED_TEXT) return measureNow();
    return extentsOf(setting).obtain(text, measureNow);
  },
};
