import { type Atlas, locatePicture } from '../../core/assets/atlas.js';
import { inContext } from '../../core/errors.js';
import type { Sprite } from '../../core/paint/sprite.js';
import { readSkin } from '../../core/skin/read-skin.js';
import {
  entriesOf,
  scalarText,
  skinError,
  type SkinFile,
  unknownKey,
} from '../../core/skin/skin-data.js';
import { Skin } from '../../core/skin/skin.js';
import { isPlainObject } from '../../core/support/basics.js';
import { missingCode } from '../missing-code.js';
import { resolveUrl } from './asset-cache.js';
import { type FontFile, type LoadedFont, loadFont } from './load-font.js';
import { atlasCode, loadAtlas, loadPicture } from './load-picture.js';
import type { SkinSource } from './skin-chain.js';

/** A skin with all its files, so that it can take effect in one step. */
export interface LoadedSkin {
  readonly skin: Skin;
  readonly fonts: readonly LoadedFont[];
}

/** Loads each entry of a skin's `atlases` or `fonts`. One that fails is complained of and left out. */
async function loadEach<Value>(
  sources: readonly SkinSource[],
  key: 'atlases' | 'fonts',
  load: (entry: unknown, base: string, name: string) => Promise<Value>,
): Promise<[string, Value | undefined][]> {
  // What a later skin replaces is never fetched.
  const entries = new Map<string, [unknown, SkinSource]>();
  for (const source of sources) {
    for (const [name, entry] of entriesOf(source.data[key], key, source.complain)) {
      entries.set(name, [entry, source]);
    }
  }
  return Promise.all(
    [...entries].map(async ([name, [entry, { base, complain }]]) => {
      try {
        return [name, await load(entry, base, name)];
      } catch (thrown) {
        complain(inContext(`${key}.${name}`, thrown));
        return [name, undefined];
      }
    }),
  );
}

async function loadAtlasEntry(entry: unknown, base: string): Promise<Atlas> {
  if (typeof entry === 'string') return loadAtlas(resolveUrl(entry, base));
  return (await atlasCode()).inlineAtlas(entry, base);
}

const FACE_KEYS = ['src', 'weight', 'style'];

function readFace(face: unknown, base: string, family: string): FontFile {
  const fields: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(isPlainObject(face) ? face : { src: face })) {
    if (!FACE_KEYS.includes(key.toLowerCase())) throw unknownKey(key, key, FACE_KEYS);
    fields[key.toLowerCase()] = value;
  }
  const { src, weight = 'normal', style = 'normal' } = fields;
  if (typeof src !== 'string' || !src.trim())
    throw skinError('src', "expected a font file's path.");
  const url = resolveUrl(src.trim(), base);
  return { family, url, weight: scalarText(weight), style: scalarText(style) };
}

/** An entry is a path, `{src, weight, style}`, or an array of those. */
async function loadFontEntry(entry: unknown, base: string, family: string): Promise<LoadedFont[]> {
  const files = [entry].flat().map((face) => readFace(face, base, family));
  return Promise.all(files.map(loadFont));
}

async function withBitmapFonts(skin: Skin, fonts: readonly LoadedFont[]): Promise<Skin> {
  const faces = fonts.flatMap(({ bitmap }) => bitmap ?? []);
  if (faces.length === 0) return skin;
  const { fontBinder } = await import('../fonts/bitmap-font.js').catch(missingCode('bitmap fonts'));
  return new Skin({ ...skin.parts, bindFont: fontBinder(faces) });
}

/** The pictures that one file names. The first reading of the file tells which they are. */
class Pictures {
  /** Each gives the sprite, or throws the reason that there is none. */
  readonly #results = new Map<string, () => Sprite | undefined>();

  constructor(private readonly source: SkinSource) {}

  get isEmpty(): boolean {
    return this.#results.size === 0;
  }

  /** The file, for a reading that only notes names. */
  get draft(): SkinFile {
    const findImage = (name: string): undefined => void this.#results.set(name, () => undefined);
    return { data: this.source.data, complain: () => undefined, findImage };
  }

  get file(): SkinFile {
    return { ...this.source, findImage: (name) => this.#results.get(name)?.() };
  }

  /** The loss of the `failed` atlases has been reported, so that of their frames need not be. */
  load(atlases: Map<string, Atlas>, failed: readonly string[]): Promise<void>[] {
    return [...this.#results.keys()].map(async (name) => {
      if (failed.some((atlas) => name.startsWith(`${atlas}#`) || !/[#./]/.test(name))) return;
      try {
        const found = locatePicture(name, atlases);
        const sprite = 'url' in found ? await loadPicture(found, this.source.base) : found;
        this.#results.set(name, () => sprite);
      } catch (thrown) {
        this.#results.set(name, () => {
          throw thrown;
        });
      }
    });
  }
}

/** Reads a skin at once, if it needs no other file. */
export function readPlainSkin(source: SkinSource): LoadedSkin | undefined {
  const { extends: base, atlases, fonts } = source.data;
  if ((base ?? 'default') !== 'default' || atlases !== undefined || fonts !== undefined) {
    return undefined;
  }
  const pictures = new Pictures(source);
  readSkin([pictures.draft]);
  return pictures.isEmpty ? { skin: readSkin([source]), fonts: [] } : undefined;
}

/** Loads the atlases, the pictures and the fonts of a chain of skins, weakest first. */
export async function loadSkin(sources: readonly SkinSource[]): Promise<LoadedSkin> {
  const fonts = loadEach(sources, 'fonts', loadFontEntry);
  const atlases = new Map(sources.flatMap((source) => [...(source.atlases ?? [])]));
  const failed: string[] = [];
  for (const [name, atlas] of await loadEach(sources, 'atlases', loadAtlasEntry)) {
    if (atlas) atlases.set(name, atlas);
    else failed.push(name);
  }
  const pictures = sources.map((source) => new Pictures(source));
  readSkin(pictures.map((each) => each.draft));
  await Promise.all(pictures.flatMap((each) => each.load(atlases, failed)));
  const files = pictures.map((each) => each.file);
  const loaded = (await fonts).flatMap(([, faces]) => faces ?? []);
  return { skin: await withBitmapFonts(readSkin(files, atlases), loaded), fonts: loaded };
}
