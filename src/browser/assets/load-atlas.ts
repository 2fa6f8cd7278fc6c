import { type AtlasData, atlasError } from '../../core/assets/atlas-data.js';
import type { Atlas } from '../../core/assets/atlas.js';
import { readJsonAtlas } from '../../core/assets/json-atlas.js';
import { HudError } from '../../core/errors.js';
import type { Sprite } from '../../core/paint/sprite.js';
import { parseLenientJson } from '../../core/values/json.js';
import { decodeText, loadFile } from '../load-text.js';
import { AssetCache, inFile, neverAborted, resolveUrl } from './asset-cache.js';
import { loadImage } from './load-image.js';
import { PackedAtlas } from './packed-atlas.js';
import { readXmlAtlas } from './xml-atlas.js';

/** One descriptor, with the image of each of its pages. */
interface Sheet {
  readonly url: string;
  readonly data: AtlasData;
  readonly pictures: readonly Sprite[];
}

const MAX_SHEETS = 256;
/** A tool may write where the image lay on the artist's disk. */
const WINDOWS_FOLDER = /^[a-z]:[\\/](.*[\\/])?/i;

const sheets = new AssetCache<Sheet>();

/** Reads a descriptor in any of the formats. */
export function parseAtlas(text: string): AtlasData {
  const trimmed = text.trimStart();
  return trimmed.startsWith('<') ? readXmlAtlas(trimmed) : readJsonAtlas(parseLenientJson(text));
}

/** Files are often renamed after export, so an image with the descriptor's own name serves too. */
async function loadPage(image: string | undefined, url: string, isFile: boolean): Promise<Sprite> {
  const extension = /\.\w+$/.exec(image ?? '')?.[0] ?? '.png';
  const namesake = isFile ? url.replace(/(\.\w+)?(\?.*)?$/, extension) : undefined;
  const named = image ? resolveUrl(image.replace(WINDOWS_FOLDER, ''), url) : namesake;
  if (!named) throw atlasError('meta.image', 'it names no image.');
  try {
    return await loadImage(named);
  } catch (thrown) {
    if (!namesake || namesake === named) throw thrown;
    return loadImage(namesake).catch(() => Promise.reject(thrown as HudError));
  }
}

async function withPictures(data: AtlasData, url: string, isFile: boolean): Promise<Sheet> {
  const mayGuess = isFile && data.pages.length === 1;
  const pictures = await Promise.all(data.pages.map(({ image }) => loadPage(image, url, mayGuess)));
  return { url, data, pictures };
}

function loadSheet(url: string): Promise<Sheet> {
  return sheets.load(url, async () => {
    try {
      const file = await loadFile(url, neverAborted());
      return await withPictures(
        parseAtlas(decodeText(file.bytes)),
        file.url,
        !/^(data|blob):/.test(url),
      );
    } catch (thrown) {
      throw inFile(url, thrown);
    }
  });
}

/** The atlas of a sheet and of all the sheets of its multipack. */
async function gather(first: Sheet): Promise<Atlas> {
  const all = [first];
  const seen = new Set([first.url]);
  for (const { url, data } of all) {
    const urls = new Set(data.related.map((path) => resolveUrl(path, url)));
    const others = [...urls].filter((other) => !seen.has(other));
    for (const other of others) seen.add(other);
    if (seen.size > MAX_SHEETS) {
      throw new HudError('limit-exceeded', `it has over ${MAX_SHEETS} sheets. Split the atlas.`);
    }
    all.push(...(await Promise.all(others.map(loadSheet))));
  }
  const atlas = new PackedAtlas();
  const forEachSheet = (add: (sheet: Sheet) => void): void => {
    for (const sheet of all) {
      try {
        add(sheet);
      } catch (thrown) {
        throw inFile(sheet.url, thrown);
      }
    }
  };
  forEachSheet(({ data, pictures }) => {
    data.pages.forEach(({ frames, scale }, index) => {
      for (const frame of frames) atlas.addFrame(frame, pictures[index]!.texture, scale);
    });
  });
  forEachSheet(({ data }) => data.animations.forEach((each) => atlas.addAnimation(each)));
  return atlas;
}

export async function fetchAtlas(url: string): Promise<Atlas> {
  return gather(await loadSheet(url));
}

/** The atlas of a JSON descriptor that is written inside the file at `base`. */
export async function inlineAtlas(json: unknown, base: string): Promise<Atlas> {
  return gather(await withPictures(readJsonAtlas(json), base, false));
}
