import type { Edges, Rect, Size } from '../geometry/rect.js';
import type { Rgba } from '../values/color.js';

/** Loaded pixels. Only a renderer knows what `source` is. */
export interface Texture extends Size {
  readonly source: unknown;
  /** Its pixels may change at any time, so each copy of them is drawn afresh. */
  readonly isLive?: boolean;
  /** It is live, but its owner asks for a painting when it changes, so it keeps no frames going. */
  readonly isAnnounced?: boolean;
  /** It can be drawn sharp at any size. */
  readonly isVector?: boolean;
  /** Its source under a tint, from an owner who has the pixels and need not read them back. */
  tinted?(tint: Rgba): unknown;
}

export interface SpriteAnimation {
  readonly steps: readonly { readonly sprite: Sprite; readonly duration: number }[];
  /** Whether it starts again after the last step, instead of staying there. */
  readonly loops: boolean;
}

/** A picture for `Painter.sprite`. Its size is that at which it shows by default, in units. */
export interface Sprite extends Size {
  /** @internal */
  readonly texture: Texture;
  /** @internal Its pixels in the texture, upright and untrimmed. */
  readonly frame: Rect;
  /** @internal The nine-slice insets that its atlas gave it, in units. */
  readonly slice?: Edges | undefined;
  /** @internal */
  readonly animation?: SpriteAnimation | undefined;
}
