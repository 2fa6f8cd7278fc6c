import { HudError, quote } from '../errors.js';
import type { Sprite } from '../paint/sprite.js';
import { suggest } from '../support/suggest.js';

/** Sprites by name. */
export interface Atlas {
  get(name: string): Sprite | undefined;
  keys(): Iterable<string>;
}

export type Atlases = ReadonlyMap<string, Atlas>;

/** A picture that is in a file: an image, or one frame of an atlas. */
export interface PictureFile {
  readonly url: string;
  readonly frame?: string;
}

/** Only a path has these. A name without them is a frame's or an atlas's. */
const PATH_MARKS = /[./:]/;
const IMAGE_URL = /^data:image\/|\.svg(\?|$)/i;
const SHEET_IMAGE = /\.(png|jpe?g|gif|webp|avif)$/i;

function unknown(kind: string, name: string, known: Iterable<string>, remedy: string): HudError {
  const hint = suggest(name, known) || ` ${remedy}`;
  return new HudError('unknown-sprite', `there is no ${kind} ${quote(name)}.${hint}`);
}

/** A name that has been through `new URL()` has its spaces and accents escaped. */
function unescaped(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Throws if the atlas has no such frame. */
export function frameOf(atlas: Atlas, name: string): Sprite {
  const sprite = atlas.get(name) ?? atlas.get(unescaped(name));
  if (sprite) return sprite;
  throw unknown('frame', name, atlas.keys(), 'Check the names in the atlas.');
}

/** What a picture's name means: a sprite of one of a skin's atlases, else a file. Throws if neither. */
export function locatePicture(name: string, atlases: Atlases): Sprite | PictureFile {
  const mark = name.indexOf('#');
  if (mark < 0) {
    const all = [...atlases.values()].reverse();
    const sprite = all.find((atlas) => atlas.get(name))?.get(name);
    if (sprite || PATH_MARKS.test(name)) return sprite ?? { url: name };
    const names = all.flatMap((atlas) => [...atlas.keys()]);
    throw unknown('frame', name, names, `Add its atlas to the skin's "atlases", or give a path.`);
  }
  const [url, frame] = [name.slice(0, mark), name.slice(mark + 1)];
  const atlas = atlases.get(url);
  if (atlas) return frameOf(atlas, frame);
  if (SHEET_IMAGE.test(url)) {
    const message = `${quote(url)} is an image. Before "#", name the atlas's JSON or XML file.`;
    throw new HudError('invalid-atlas', message);
  }
  if (PATH_MARKS.test(url)) return IMAGE_URL.test(url) ? { url: name } : { url, frame };
  throw unknown('atlas', url, atlases.keys(), `Add it to the skin's "atlases".`);
}
