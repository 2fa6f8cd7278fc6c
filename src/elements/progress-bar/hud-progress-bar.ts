import type { Size } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import { withinRange } from '../../core/values/range.js';
import { keywordType, numberType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import type { Semantics } from '../base/semantics.js';
import { BarPieces, type BarProportions } from './bar-pieces.js';
import { BAR_DIRECTIONS, type BarDirection } from './bar-shape.js';

const PROPORTIONS: BarProportions = { breadth: 20, diameter: 64, isSlim: false };

/**
 * Shows a number by masking a fill: health, loading, a cooldown. It lets presses through. The skin
 * draws its pieces: `track`, `fill` and, if it has one, `handle`. `color` is the fill's colour.
 *
 * @tag hud-progress-bar
 * @slot track - A widget in place of the skin's track.
 * @slot fill - A widget in place of the skin's fill. It is masked, not stretched.
 * @slot handle - A widget that follows the value.
 */
export class HudProgressBar extends HudWidget {
  static override styleNames = ['progress-bar'];

  /** It reads as a number from `min` to `max`. */
  @hudProperty({ type: numberType, initial: 0, read: withinRange }) value!: number;
  /** The value at which it is empty. */
  @hudProperty({ type: numberType, initial: 0 }) min!: number;
  /** The value at which it is full. */
  @hudProperty({ type: numberType, initial: 100 }) max!: number;
  /** Which way it fills: along a line, or round from the top. `left` and `right` swap under `dir="rtl"`. */
  @hudProperty({ type: keywordType(BAR_DIRECTIONS), affects: 'layout', initial: 'right' })
  direction!: BarDirection;

  readonly #pieces = new BarPieces(this[CORE], PROPORTIONS);

  protected override get semantics(): Semantics {
    return { ...this.#pieces.semantics, role: 'progressbar' };
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    this.#pieces.addSlots(root);
    return root;
  }

  protected override childrenChanged(): void {
    this[CORE].node.invalidate('style');
  }

  protected override restyled(): void {
    this.#pieces.update();
  }

  protected override measure(): Size {
    return this.#pieces.naturalSize;
  }

  protected override paint(painter: Painter): void {
    this.#pieces.paintUnder(painter);
  }

  protected override paintOver(painter: Painter): void {
    this.#pieces.paintBetween(painter);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-progress-bar': HudProgressBar;
  }
}
