import { HudError } from '../../core/errors.js';
import type { NamedFace } from '../fonts/bitmap-font.js';
import { decodeText, loadFile } from '../load-text.js';
import { missingCode } from '../missing-code.js';
import { skinFontBytes } from '../text/skin-fonts.js';
import { AssetCache, inFile, neverAborted } from './asset-cache.js';

/** One file of a skin's `fonts`. */
export interface FontFile {
  readonly family: string;
  readonly url: string;
  readonly weight: string;
  readonly style: string;
}

export interface LoadedFont {
  /** Makes a web font the one that its family names. A skin calls this as it takes effect. */
  install?(): void;
  /** A bitmap font is not the page's, but belongs to the skins that name it. */
  readonly bitmap?: NamedFace;
}

/** The first four bytes of WOFF, WOFF2, OpenType and TrueType files. */
const WEB_FONT = ['wOFF', 'wOF2', 'OTTO', 'ttcf', 'true', '\0\x01\0\0'];

const fonts = new AssetCache<LoadedFont>();

/** Makes a font of a file's bytes. This is the one place that tells font formats apart. */
async function decodeFont(
  bytes: Uint8Array<ArrayBuffer>,
  { family, url, weight, style }: FontFile,
): Promise<LoadedFont> {
  if (!WEB_FONT.includes(decodeText(bytes.subarray(0, 4)))) {
    const { loadFace } = await import('../fonts/load-face.js').catch(missingCode('bitmap fonts'));
    return { bitmap: { family, weight, style, face: await loadFace(bytes, url) } };
  }
  try {
    const face = await new FontFace(family, bytes, { weight, style }).load();
    skinFontBytes.set(face, bytes);
    return {
      install() {
        // Of faces that are alike, the last to be added wins.
        document.fonts.delete(face);
        document.fonts.add(face);
      },
    };
  } catch {
    const remedy = 'Use a WOFF2, WOFF, TTF or OTF file, and a weight and a style as in CSS.';
    throw new HudError('load-failed', `it could not be read as a font. ${remedy}`);
  }
}

export function loadFont(file: FontFile): Promise<LoadedFont> {
  return fonts.load(Object.values(file).join('\n'), async () => {
    try {
      const { bytes, url } = await loadFile(file.url, neverAborted());
      return await decodeFont(bytes, { ...file, url });
    } catch (thrown) {
      throw inFile(file.url, thrown);
    }
  });
}
