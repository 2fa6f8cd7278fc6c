import type { Face } from '../../core/fonts/face.js';
import type { Size } from '../../core/geometry/rect.js';
import type { DrawCommand, ImageCommand, TextCommand } from '../../core/paint/commands.js';
import type { Clip } from '../../core/paint/draw-item.js';

// What the page and its worker say to each other. One update is under way at a time, and each gets
// one receipt.

/** The arguments that make a `FontFace` again. */
export interface WebFace {
  readonly source: string | Uint8Array<ArrayBuffer>;
  readonly descriptors: FontFaceDescriptors;
}

export interface WebFont {
  readonly kind: 'web-font';
  readonly family: string;
  readonly faces: readonly WebFace[];
}

/** What commands need, and is sent only once. */
export type AssetData =
  | { readonly kind: 'picture'; readonly bitmap: ImageBitmap; readonly isLive: boolean }
  | { readonly kind: 'bitmap-font'; readonly face: Face }
  | WebFont;

/** Its texture is the id of an asset. */
export type SentImage = Omit<ImageCommand, 'texture' | 'shader'> & { readonly texture: number };

/** `face` is the id of its bitmap font. */
export type SentText = TextCommand & { readonly face?: number };

export type SentCommand = Exclude<DrawCommand, ImageCommand | TextCommand> | SentImage | SentText;

export interface SentClip extends Omit<Clip, 'shape' | 'outer'> {
  readonly shape?:
    | Exclude<Clip['shape'], { kind: 'alpha' }>
    | { readonly kind: 'alpha'; readonly image: SentImage };
  readonly outer: SentClip | undefined;
}

/** All that has changed since the update before. Items and assets are known by their ids. */
export interface Changes {
  /** An id that is known already is that of a live picture, with its next frame. */
  readonly assets: ReadonlyMap<number, AssetData>;
  readonly droppedAssets: readonly number[];
  readonly commands: ReadonlyMap<number, readonly SentCommand[]>;
  /** As `PoseWriter` packs them. They name their clips by a place in `clips`. */
  readonly poses: Float64Array<ArrayBuffer>;
  readonly clips: readonly SentClip[];
  /** Every item that shows, back to front, if any came, went or changed places. */
  readonly order: Uint32Array<ArrayBuffer> | undefined;
}

export interface Update extends Changes {
  /** In the first update only. */
  readonly canvas: OffscreenCanvas | undefined;
  /** Present if all must be drawn afresh, at this size. */
  readonly size: Size | undefined;
  readonly wantsPixels: boolean;
}

export interface Receipt {
  /** The ids of web fonts that would not load. If there are any, nothing was drawn. */
  readonly refusedFonts: readonly number[];
  readonly pixels?: ImageData | undefined;
}
