import type { Size } from '../../core/geometry/rect.js';
import { Atlas } from './atlas.js';
import { LoneTextures } from './lone-textures.js';
import { type Drawing, rasterize, type Stamp } from './stamp.js';

/** No side of a stamp in the atlas is longer. */
export const LONGEST_ATLAS_SIDE = 1024;
const LARGEST_ATLAS_AREA = 512 * 512;

export function suitsAtlas({ width, height }: Size): boolean {
  return Math.max(width, height) <= LONGEST_ATLAS_SIDE && width * height <= LARGEST_ATLAS_AREA;
}

/**
 * Every pixel that WebGL draws comes from a stamp, and Canvas 2D draws every stamp. So the two
 * renderers agree on glyphs, curves and blurs. A key names all that decides a stamp's pixels.
 */
export class Stamps {
  readonly atlas: Atlas;
  readonly largestSide: number;
  readonly #lone: LoneTextures;
  /** The live pictures that have been uploaded for this frame. */
  readonly #refreshed = new Set<string>();

  constructor(gl: WebGL2RenderingContext) {
    this.largestSide = gl.getParameter(gl.MAX_TEXTURE_SIZE) as number;
    this.atlas = new Atlas(gl, this.largestSide);
    this.#lone = new LoneTextures(gl);
  }

  obtain(key: string, describe: () => Drawing): Stamp {
    const known = this.atlas.find(key) ?? this.#lone.find(key);
    if (known) return known;
    const drawing = describe();
    return suitsAtlas(drawing.bounds) ? this.atlas.add(key, drawing) : this.#put(key, drawing);
  }

  /** As `obtain`, for a drawing that must lie in the atlas. */
  obtainInAtlas(key: string, describe: () => Drawing): Stamp {
    return this.atlas.find(key) ?? this.atlas.add(key, describe());
  }

  /** A picture that is uploaded again in each frame: straight from `source`, if it is given. */
  obtainLive(key: string, drawing: Drawing, source: TexImageSource | undefined): Stamp {
    if (this.#refreshed.has(key)) return this.#lone.find(key)!;
    this.#refreshed.add(key);
    return source ? this.#lone.put(key, drawing.bounds, source) : this.#put(key, drawing);
  }

  /** Ends a frame's changes. */
  upload(): void {
    this.atlas.upload();
    this.#lone.trim();
    this.#refreshed.clear();
  }

  clear(): void {
    this.atlas.clear();
    this.#lone.clear();
    this.#refreshed.clear();
  }

  #put(key: string, drawing: Drawing): Stamp {
    const canvas = rasterize(drawing);
    const stamp = this.#lone.put(key, drawing.bounds, canvas);
    // Otherwise a second copy of a large picture would stay in memory until the next stamp.
    canvas.width = 0;
    return stamp;
  }
}
