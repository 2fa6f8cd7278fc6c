import { containsPoint, type Rect } from '../../core/geometry/rect.js';
import type { ActionInput, InputProcessor, PointerInput } from '../../core/input/processor.js';
import { mix } from '../../core/support/basics.js';
import { fractionOf, type Range, snapTo } from '../../core/values/range.js';
import type { BarShape } from '../progress-bar/bar-shape.js';

export interface Slidable {
  range(): Range;
  shape(): BarShape;
  /** Where its handle is now. */
  handle(): Rect;
  value(): number;
  edit(value: number, player: number): void;
  commit(value: number, player: number): void;
}

interface Grip {
  readonly pointerId: number;
  readonly startValue: number;
  /** Where the handle was taken, if the press began on it. */
  readonly taken: number | undefined;
  /** Where the pointer last was, as a fraction. */
  at: number;
  value: number;
}

const ACTIONS = [
  'left',
  'right',
  'up',
  'down',
  'key:Home',
  'key:End',
  'key:PageUp',
  'key:PageDown',
];
const HEADINGS = { x: ['left', 'right'], y: ['up', 'down'] };

/** Moves a slider by pointer and by keys. */
export class SliderInput implements InputProcessor {
  readonly actions = ACTIONS;
  #grip: Grip | undefined;

  constructor(private readonly slider: Slidable) {}

  /** A direction along the slider is its own even at its end. One across it moves focus. */
  onAction({ action, phase, player }: ActionInput): boolean {
    const wanted = this.#valueFor(action);
    if (wanted === undefined || phase === 'release') return wanted !== undefined;
    const value = snapTo(this.slider.range(), wanted);
    if (value === this.slider.value()) return true;
    this.slider.edit(value, player);
    this.slider.commit(value, player);
    return true;
  }

  /** A drag across it is left to a scroll view. A mouse has to mean that more clearly. */
  claimsDrag({ travel, pointerType }: PointerInput): boolean {
    const { x, y } = travel;
    const { axis, isRadial } = this.slider.shape();
    if (isRadial) return true;
    const [along, across] = axis === 'x' ? [x, y] : [y, x];
    return Math.abs(along) * (pointerType === 'mouse' ? 2 : 1) >= Math.abs(across);
  }

  onPointer({ phase, local, player, pointerId }: PointerInput): void {
    const { slider } = this;
    const shape = slider.shape();
    if (phase === 'down' && !this.#grip) {
      const value = slider.value();
      const isOnHandle = containsPoint(slider.handle(), local.x, local.y);
      const at = shape.fractionAt(local, isOnHandle ? fractionOf(slider.range(), value) : 0.5);
      this.#grip = { pointerId, startValue: value, value, at, taken: isOnHandle ? at : undefined };
    }
    const grip = this.#grip;
    if (grip?.pointerId !== pointerId) return;
    const at = (grip.at = shape.fractionAt(local, grip.at));
    if (phase === 'cancel') this.#setValue(grip, grip.startValue, player);
    else if (phase === 'click') this.#slideTo(grip, at, player);
    else if (phase === 'drag' || (phase === 'down' && grip.taken === undefined)) {
      this.#slideTo(grip, this.#steady(grip, at), player);
    }
    if (phase !== 'click' && phase !== 'dragend' && phase !== 'cancel') return;
    this.#grip = undefined;
    if (grip.value !== grip.startValue) slider.commit(grip.value, player);
  }

  /** A handle taken off its centre does not jump, and the track's ends are still the limits. */
  #steady({ taken, startValue }: Grip, at: number): number {
    if (taken === undefined) return at;
    const start = fractionOf(this.slider.range(), startValue);
    return at < taken ? (start * at) / taken : mix(start, 1, (at - taken) / (1 - taken || 1));
  }

  #slideTo(grip: Grip, fraction: number, player: number): void {
    const range = this.slider.range();
    this.#setValue(grip, snapTo(range, mix(range.min, range.max, fraction)), player);
  }

  #setValue(grip: Grip, value: number, player: number): void {
    if (value === grip.value || Number.isNaN(value)) return;
    grip.value = value;
    this.slider.edit(value, player);
  }

  #valueFor(action: string): number | undefined {
    const { min, max, step } = this.slider.range();
    const { axis, isReversed } = this.slider.shape();
    const value = this.slider.value();
    const small = step === 'any' ? (max - min) / 100 : step;
    const large = Math.max(small, (max - min) / 10);
    const heading = HEADINGS[axis].indexOf(action);
    if (heading >= 0) return value + ((heading === 1) === isReversed ? -small : small);
    return {
      'key:Home': min,
      'key:End': max,
      'key:PageUp': value + large,
      'key:PageDown': value - large,
    }[action];
  }
}
