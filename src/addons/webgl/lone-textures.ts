import type { Rect } from '../../core/geometry/rect.js';
import type { Stamp } from './stamp.js';
import { bindTexture, createTexture, UNITS } from './textures.js';

/** In pixels: how much is kept of textures that nothing shows any more, in case it does again. */
const SPARE_BUDGET = 8_000_000;
/** What a texture counts as at the least, which bounds their number. */
const OVERHEAD = 65_536;

interface LoneStamp extends Stamp {
  readonly texture: WebGLTexture;
}

/** Pictures that are too large for the atlas, or that change in every frame. */
export class LoneTextures {
  /** Least recently used first. */
  readonly #stamps = new Map<string, LoneStamp>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  find(key: string): Stamp | undefined {
    const stamp = this.#stamps.get(key);
    if (this.#stamps.delete(key)) this.#stamps.set(key, stamp!);
    return stamp;
  }

  /** Uploads a source, over the key's old pixels if it has some. */
  put(key: string, { x, y, width, height }: Rect, source: TexImageSource): Stamp {
    const { gl } = this;
    const stamp = this.#stamps.get(key) ?? {
      x,
      y,
      area: { x: 0, y: 0, width, height },
      texture: createTexture(gl, UNITS.picture, gl.LINEAR),
      room: { users: 0 },
    };
    this.#stamps.set(key, stamp);
    bindTexture(gl, UNITS.picture, stamp.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, source);
    return stamp;
  }

  /** Deletes the unused textures that are over the budget. */
  trim(): void {
    let spare = 0;
    for (const [key, { area, room, texture }] of [...this.#stamps].reverse()) {
      if (room.users > 0) continue;
      spare += area.width * area.height + OVERHEAD;
      if (spare <= SPARE_BUDGET) continue;
      this.gl.deleteTexture(texture);
      this.#stamps.delete(key);
    }
  }

  clear(): void {
    for (const { texture } of this.#stamps.values()) this.gl.deleteTexture(texture);
    this.#stamps.clear();
  }
}
