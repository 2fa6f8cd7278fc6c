import type { Rect, Size } from '../geometry/rect.js';

/** Loaded pixels. Only a renderer knows what `source` is. */
export interface Texture extends Size {
  readonly source: unknown;
}

/** A picture: part of a texture, and the size in units at which it shows by default. */
export interface Sprite extends Size {
  readonly texture: Texture;
  readonly frame: Rect;
}
