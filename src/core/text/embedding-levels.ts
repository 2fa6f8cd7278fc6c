import bidiFactory, { type Bidi, type BidiCharTypeName } from 'bidi-js';

/** bidi-js reads UTF-16 units, so an emoji or an Adlam letter needs a stand-in of its own type. */
const STAND_INS: Partial<Record<BidiCharTypeName, string>> = {
  R: '\u05d0',
  AL: '\u0627',
  ON: '!',
  NSM: '\u0300',
  BN: '\u200b',
};

// The package is CommonJS but types itself as a module, which hides its default export from tsc.
const makeBidi = bidiFactory as unknown as () => Bidi;
let bidi: Bidi | undefined;

/** The level of each UTF-16 unit of a paragraph, by Unicode's bidirectional algorithm. */
export function embeddingLevels(text: string, rtl: boolean): Uint8Array {
  const algorithm = (bidi ??= makeBidi());
  const units = text.replace(/[\u{10000}-\u{10ffff}]/gu, (character) =>
    (STAND_INS[algorithm.getBidiCharTypeName(character)] ?? 'a').repeat(2),
  );
  return algorithm.getEmbeddingLevels(units, rtl ? 'rtl' : 'ltr').levels;
}
