import { expected } from '../../core/errors.js';
import type { Size } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import { toNumber } from '../../core/values/number.js';
import { withinRange } from '../../core/values/range.js';
import { keywordType, numberType, type PropertyType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudControl } from '../base/hud-control.js';
import type { Semantics } from '../base/semantics.js';
import { hasTouchArea } from '../button/button-input.js';
import { BarPieces, type BarProportions } from '../progress-bar/bar-pieces.js';
import { BAR_DIRECTIONS, type BarDirection } from '../progress-bar/bar-shape.js';
import { SliderInput } from './slider-input.js';

const PROPORTIONS: BarProportions = { breadth: 26, diameter: 96, isSlim: true };

const stepType: PropertyType<number | 'any'> = {
  parse(input) {
    if (typeof input === 'string' && input.trim().toLowerCase() === 'any') return 'any';
    const step = toNumber(input);
    if (step === undefined || step <= 0) throw expected('a number above 0, or "any"');
    return step;
  },
};

/**
 * Picks a number by drag, by click, or by the directions along it. The skin draws its pieces:
 * `track`, `fill` and `handle`.
 *
 * @tag hud-slider
 * @slot track - A widget in place of the skin's track.
 * @slot fill - A widget in place of the skin's fill. It is masked, not stretched.
 * @slot handle - A widget in place of the skin's handle. It follows the value.
 */
export class HudSlider extends HudControl {
  static override styleNames = ['slider'];

  /** It reads as a number from `min` to `max`. */
  @hudProperty({ type: numberType, initial: 0, read: withinRange }) value!: number;
  /** The value at its start. */
  @hudProperty({ type: numberType, initial: 0 }) min!: number;
  /** The value at its end. */
  @hudProperty({ type: numberType, initial: 100 }) max!: number;
  /** The user picks whole steps from `min`, or anything with `any`. */
  @hudProperty({ type: stepType, affects: 'none', initial: 1 }) step!: number | 'any';
  /** Which way the value grows: along a line, or round from the top. `left` and `right` swap under `dir="rtl"`. */
  @hudProperty({ type: keywordType(BAR_DIRECTIONS), affects: 'layout', initial: 'right' })
  direction!: BarDirection;

  readonly #pieces = new BarPieces(this[CORE], PROPORTIONS);

  constructor() {
    super();
    this.addInputProcessor(
      new SliderInput({
        range: () => this,
        shape: () => this.#pieces.shape,
        handle: () => this.#pieces.handleBox,
        value: () => this.value,
        edit: (value, player) => this.editValue('value', value, player),
        commit: (value, player) => this.commitValue('value', value, player),
      }),
    );
  }

  /** @internal */
  protected get yieldsPresses(): boolean {
    return hasTouchArea(this[CORE].node);
  }

  protected override get semantics(): Semantics {
    const isUpright = this.#pieces.shape.axis === 'y';
    return {
      ...this.#pieces.semantics,
      role: 'slider',
      'aria-orientation': isUpright ? 'vertical' : undefined,
    };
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
    'hud-slider': HudSlider;
  }
}
