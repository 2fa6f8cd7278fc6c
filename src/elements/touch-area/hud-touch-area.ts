import { alphaAt } from '../../browser/assets/alpha.js';
import { EMPTY_RECT, type Size } from '../../core/geometry/rect.js';
import type { Sprite } from '../../core/paint/sprite.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import { SpriteSource } from '../image/sprite-source.js';

/** Art that is see-through still counts, but the faint rim of a shadow does not. */
const LEAST_ALPHA = 0.1;

/**
 * An unseen area that takes presses: its box, or the parts of it that a picture covers.
 *
 * @tag hud-touch-area
 * @fires click - A press was released inside it.
 */
export class HudTouchArea extends HudWidget {
  static override styleNames = ['touch-area'];

  /** A picture, as for `hud-image`. It is stretched over the box, and gives the default size. */
  @hudProperty({ affects: 'style' }) src: string | undefined;
  /** It hears presses, and they go on to whatever is behind it. */
  @hudProperty({ type: Boolean, affects: 'style' }) passThrough!: boolean;

  readonly #picture = new SpriteSource(this, () => this[CORE].node.invalidate('style'));
  #sprite: Sprite | undefined;

  protected override get takesPresses(): boolean {
    return true;
  }

  protected override scopeChanged(): void {
    this.#tellParent();
  }

  protected override restyled(): void {
    this.#tellParent();
    const sprite = this.#picture.get(this.current('src'));
    if (sprite !== this.#sprite) this.requestLayout();
    this.#sprite = sprite;
    this[CORE].passesThrough = !!this.current('passThrough');
  }

  protected override measure(): Size {
    return this.#sprite ?? EMPTY_RECT;
  }

  protected override containsPoint(x: number, y: number): boolean {
    const sprite = this.#sprite;
    const { width, height } = this.size;
    if (!sprite) return super.containsPoint(x, y);
    return alphaAt(sprite, (x / width) * sprite.width, (y / height) * sprite.height) >= LEAST_ALPHA;
  }

  /** A button's own box takes presses only while it has no touch area. */
  #tellParent(): void {
    this[CORE].node.parent?.invalidate('style');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-touch-area': HudTouchArea;
  }
}
