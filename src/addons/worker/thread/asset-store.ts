import { sizedFont } from '../../../browser/fonts/bitmap-font.js';
import type { Face } from '../../../core/fonts/face.js';
import type { DrawCommand, ImageCommand } from '../../../core/paint/commands.js';
import type { Clip } from '../../../core/paint/draw-item.js';
import type { Texture } from '../../../core/paint/sprite.js';
import type { AssetData, Changes, SentClip, SentCommand, SentImage, WebFont } from '../protocol.js';

/** As long as a page hides text for a font. The page has it already, so it is seldom not cached. */
const FONT_WAIT_MS = 3000;

function workerFonts(): FontFaceSet {
  return (globalThis as unknown as { fonts: FontFaceSet }).fonts;
}

async function loadFamily({ family, faces }: WebFont): Promise<FontFace[]> {
  const loads = faces.map(({ source, descriptors }) =>
    new FontFace(family, source, descriptors).load(),
  );
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, FONT_WAIT_MS);
    void Promise.all(loads)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Holds the assets that the page has sent, and puts them back into commands and clips. */
export class AssetStore {
  readonly #textures = new Map<number, Texture & { readonly source: ImageBitmap }>();
  readonly #bitmapFonts = new Map<number, Face>();
  readonly #webFonts = new Map<number, readonly FontFace[]>();

  /** Gives the ids of the web fonts that would not load. */
  async apply({ assets, droppedAssets }: Changes): Promise<number[]> {
    for (const id of droppedAssets) this.#drop(id);
    const refused: number[] = [];
    const loads: Promise<unknown>[] = [];
    for (const [id, data] of assets) {
      if (data.kind === 'picture') this.#setPicture(id, data);
      else if (data.kind === 'bitmap-font') this.#bitmapFonts.set(id, data.face);
      else loads.push(this.#addFamily(id, loadFamily(data)).catch(() => refused.push(id)));
    }
    await Promise.all(loads);
    return refused;
  }

  command(sent: SentCommand): DrawCommand {
    if (sent.kind === 'image') return this.#image(sent);
    if (sent.kind !== 'text' || sent.face === undefined) return sent;
    return { ...sent, font: sizedFont(this.#bitmapFonts.get(sent.face)!, sent.font) };
  }

  clip({ shape, outer, ...rest }: SentClip): Clip {
    return {
      ...rest,
      shape: shape?.kind === 'alpha' ? { ...shape, image: this.#image(shape.image) } : shape,
      outer: outer && this.clip(outer),
    };
  }

  #image(sent: SentImage): ImageCommand {
    return { ...sent, texture: this.#textures.get(sent.texture)!, shader: undefined };
  }

  /** Commands keep their texture, so a live one takes each new frame in place. */
  #setPicture(id: number, { bitmap, isLive }: AssetData & { kind: 'picture' }): void {
    const fresh = { source: bitmap, width: bitmap.width, height: bitmap.height, isLive };
    const texture = this.#textures.get(id);
    texture?.source.close();
    this.#textures.set(id, Object.assign(texture ?? fresh, fresh));
  }

  async #addFamily(id: number, loading: Promise<FontFace[]>): Promise<void> {
    const faces = await loading;
    for (const face of faces) workerFonts().add(face);
    this.#webFonts.set(id, faces);
  }

  #drop(id: number): void {
    this.#textures.get(id)?.source.close();
    for (const face of this.#webFonts.get(id) ?? []) workerFonts().delete(face);
    this.#webFonts.delete(id);
    this.#textures.delete(id);
    this.#bitmapFonts.delete(id);
  }
}
