/** All that decides how a canvas shapes a text. */
export interface TextSetting {
  readonly font: string;
  readonly letterSpacing: number;
  readonly rtl: boolean;
  readonly lang: string | undefined;
}

/** A text that is the same for equal settings. */
export function settingKey({ font, letterSpacing, rtl, lang = '' }: TextSetting): string {
  return `${font}\n${letterSpacing}\n${String(rtl)}\n${lang}`;
}

export function sameSetting(a: TextSetting, b: TextSetting | undefined): boolean {
  return (
    a.font === b?.font &&
    a.letterSpacing === b.letterSpacing &&
    a.rtl === b.rtl &&
    a.lang === b.lang
  );
}

/** Readies a context to measure or draw. Both use this, so that text is drawn as it was measured. */
export function applyTextSetting(
  context: CanvasTextDrawingStyles & { lang?: string },
  { font, letterSpacing, rtl, lang }: TextSetting,
): void {
  context.lang = lang ?? 'inherit';
  context.font = font;
  context.letterSpacing = `${letterSpacing}px`;
  context.direction = rtl ? 'rtl' : 'ltr';
  context.textAlign = 'left';
  // Otherwise Chromium shapes each word alone, and loses the kerning that a page would have.
  context.textRendering = 'optimizeLegibility';
}

/** A text that is the same for every spelling of a font family. */
export function familyKey(family: string): string {
  return family.replace(/["']/g, '').trim().toLowerCase();
}
