import { ORIGIN, type Point } from '../../core/geometry/rect.js';
import type { InputProcessor, PointerInput } from '../../core/input/processor.js';
import type { Caret } from '../../core/text/caret-layout.js';
import { paragraphAt, type TextRange, wordAt } from '../../core/text/edits.js';
import type { FieldView } from './field-view.js';
import type { NativeField } from './native-field.js';

export interface FieldPointerHost {
  readonly view: FieldView;
  field(): NativeField;
  isMasked(): boolean;
}

interface Gesture {
  readonly isTouch: boolean;
  readonly caret: Caret;
  /** Where the selection began before the press, for Shift to extend it from. */
  readonly anchor: number;
  /** What the press itself selected. A drag adds to it. */
  range: TextRange;
  clicks: number;
  travel: Point;
}

/**
 * Places the caret and selects by the glyphs that are drawn. The native field's own lie elsewhere
 * in a bitmap font, and wherever it wraps or scrolls differently.
 */
export class FieldPointer implements InputProcessor {
  readonly waitsForTap = true;
  #gesture: Gesture | undefined;
  /** The caret of a tap whose mouse events are still to come. */
  #tap: Caret | undefined;

  constructor(private readonly host: FieldPointerHost) {}

  /** A mouse selects. A finger scrolls the text if there is more of it, or else what is round it. */
  claimsDrag({ pointerType, travel: { x, y } }: PointerInput): boolean {
    return (
      pointerType !== 'touch' || this.host.view.overflows(Math.abs(x) > Math.abs(y) ? 'x' : 'y')
    );
  }

  onWheel(delta: Point): boolean {
    return this.host.view.scrollBy(delta);
  }

  onPointer({ phase, local, travel, pointerType }: PointerInput): void {
    const { view } = this.host;
    if (phase === 'down') this.#begin(view.caretAt(local), pointerType === 'touch');
    const gesture = this.#gesture;
    if (!gesture) return;
    if (phase === 'drag' && gesture.isTouch) {
      view.scrollBy({ x: gesture.travel.x - travel.x, y: gesture.travel.y - travel.y });
      gesture.travel = travel;
    } else if (phase === 'drag') {
      this.#extend(gesture, view.caretAt(local));
    } else if (phase === 'click' && gesture.isTouch) {
      this.#tap = gesture.caret;
      // A long press has selected a word, or brought up the system's menu.
      if (gesture.clicks > 0) view.place(gesture.caret);
    }
    if (['click', 'dragend', 'cancel'].includes(phase)) this.#gesture = undefined;
  }

  /** Only the browser's own event knows of Shift, and of how many clicks the system counts. */
  mouseDown(event: MouseEvent): void {
    const gesture = this.#gesture;
    if (event.detail > 1) this.#tap = undefined;
    if (!gesture || gesture.isTouch || event.button !== 0) return;
    event.preventDefault();
    const { anchor, caret } = gesture;
    gesture.clicks = event.detail;
    gesture.range = event.shiftKey
      ? { start: anchor, end: anchor }
      : this.#unitAt(caret, event.detail);
    this.#extend(gesture, caret);
  }

  /** The browser is showing its menu for the press. */
  menuOpened(): void {
    if (this.#gesture) this.#gesture.clicks = 0;
  }

  /** A tap is left to the browser, which puts the caret by its own glyphs. This puts it right. */
  mouseUp(): void {
    if (this.#tap) this.host.view.place(this.#tap);
    this.#tap = undefined;
  }

  #begin(caret: Caret, isTouch: boolean): void {
    const [anchor] = this.host.field().ends;
    const range = this.#unitAt(caret, 1);
    this.#gesture = { isTouch, caret, anchor, range, clicks: 1, travel: ORIGIN };
    this.#tap = undefined;
    this.host.view.holdStill();
    if (!isTouch) this.host.view.place(caret);
  }

  #extend({ range, clicks }: Gesture, caret: Caret): void {
    const { start, end } = this.#unitAt(caret, clicks);
    const isBackward = start < range.start;
    const offset = isBackward ? start : Math.max(end, range.end);
    this.host.view.place({ ...caret, offset }, isBackward ? range.end : range.start);
  }

  /** What so many clicks select. A password has no words, which would give its spaces away. */
  #unitAt({ offset, side }: Caret, clicks: number): TextRange {
    const { value } = this.host.field().element;
    if (clicks < 2) return { start: offset, end: offset };
    if (clicks > 2 || this.host.isMasked()) return paragraphAt(value, offset);
    return wordAt(value, side === 'before' ? offset - 1 : offset);
  }
}
