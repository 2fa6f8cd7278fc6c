// Already loaded. Naming it keeps a bundler from splitting it at what this module shares.
import '../scene/define.js';
import { type PictureSource, spriteOf } from '../../browser/assets/sprite-of.js';
import type { Sprite } from '../../core/paint/sprite.js';
import type { HudWidget } from '../base/hud-widget.js';
import { SpriteSource } from '../image/sprite-source.js';

/** The images in one widget's text. It calls `onChange` when one has arrived or failed. */
export class InlineImages {
  #sources = new Map<unknown, SpriteSource>();
  #previous = this.#sources;

  constructor(
    private readonly widget: HudWidget,
    private readonly onChange: () => void,
  ) {}

  /** Call before each reading of the text. Images that the last reading did not name are dropped. */
  startReading(): void {
    this.#previous = this.#sources;
    this.#sources = new Map();
  }

  /** Absent while it loads. Throws if there is no such picture. */
  find(src: string | HTMLImageElement): Sprite | undefined {
    const source =
      this.#sources.get(src) ??
      this.#previous.get(src) ??
      new SpriteSource(this.widget, this.onChange);
    this.#sources.set(src, source);
    return source.getOrThrow(src);
  }

  /** A store's image as a sprite. Only a video keeps frames running. */
  toSprite(value: PictureSource): Sprite | undefined {
    if (value instanceof HTMLImageElement) return this.find(value);
    return spriteOf(value, value instanceof HTMLVideoElement);
  }
}
