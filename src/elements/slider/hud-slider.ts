import { expected } from '../../core/errors.js';
import type { Size } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import { toNumber } from '../../core/values/number.js';
import { fractionOf, limitTo, type Range } from '../../core/values/range.js';
import { keywordType, numberType, type PropertyType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudControl } from '../base/hud-control.js';
import type { Semantics } from '../base/semantics.js';
import { SliderInput } from './slider-input.js';
import { SLIDER_DIRECTIONS, type SliderDirection, SliderShape } from './slider-shape.js';

const LENGTH = 200;
const BREADTH = 26;

const stepType: PropertyType<number | 'any'> = {
  parse(input) {
    if (typeof input === 'string' && input.trim().toLowerCase() === 'any') return 'any';
    const step = toNumber(input);
    if (step === undefined || step <= 0) throw expected('a number above 0, or "any"');
    return step;
  },
};

function withinRange(value: unknown, slider: unknown): number {
  return limitTo(slider as Range, value as number);
}

/**
 * Picks a number by drag, by click, or by the directions along it. The skin draws its pieces:
 * `track`, `fill` and `handle`.
 *
 * @tag hud-slider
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
  /** Which way the value grows. `left` and `right` swap under `dir="rtl"`. */
  @hudProperty({ type: keywordType(SLIDER_DIRECTIONS), affects: 'layout', initial: 'right' })
  direction!: SliderDirection;

  constructor() {
    super();
    this.addInputProcessor(
      new SliderInput({
        range: () => this,
        shape: () => this.#shape,
        value: () => this.value,
        edit: (value, player) => this.editValue('value', value, player),
        commit: (value, player) => this.commitValue('value', value, player),
      }),
    );
  }

  protected override get semantics(): Semantics {
    return {
      role: 'slider',
      'aria-valuenow': this.value,
      'aria-valuemin': this.min,
      'aria-valuemax': Math.max(this.min, this.max),
      'aria-orientation': this.#shape.axis === 'y' ? 'vertical' : undefined,
    };
  }

  get #shape(): SliderShape {
    return new SliderShape(
      this.size,
      this.current('direction') as SliderDirection,
      this[CORE].node.rtl,
    );
  }

  protected override measure(): Size {
    return this.#shape.axis === 'x'
      ? { width: LENGTH, height: BREADTH }
      : { width: BREADTH, height: LENGTH };
  }

  protected override paint(painter: Painter): void {
    const shape = this.#shape;
    const shown = this[CORE].values.current as unknown as Range & { value: number };
    const fraction = fractionOf(shown, shown.value);
    painter.box(shape.track, this.resolveLook('track'));
    painter.clip(shape.filled(fraction), 0, () =>
      painter.box(shape.track, this.resolveLook('fill')),
    );
    painter.box(shape.handle(fraction), this.resolveLook('handle'));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-slider': HudSlider;
  }
}
