import { inflate, inset, offset, ORIGIN, type Point, type Rect } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import { clamp } from '../../core/support/basics.js';
import { type Caret, CaretLayout, type CaretSetting } from '../../core/text/caret-layout.js';
import { ShownText, type TextRange } from '../../core/text/edits.js';
import type { TextFlow } from '../../core/text/host.js';
import { baseStyle, type SpanStyle } from '../../core/text/style.js';
import { textLook } from '../../core/tree/floating.js';
import { pieceLook } from '../../core/tree/styling.js';
import type { WidgetCore } from '../base/widget-core.js';
import { CaretBlink } from './caret-blink.js';
import type { NativeField } from './native-field.js';

export interface FieldViewHost {
  readonly core: WidgetCore;
  field(): NativeField;
  isMasked(): boolean;
  /** The height at the bottom that its error message has. */
  footer(): number;
}

const SCROLLBAR_WIDTH = 4;

function sameFields<Shape extends object>(a: Shape, b: Shape | undefined): boolean {
  return Object.entries(a).every(([key, value]) => b?.[key as keyof Shape] === value);
}

/** Draws a native field's text, selection, pre-edit and caret, and keeps the caret in view. */
export class FieldView {
  readonly #blink: CaretBlink;
  #laidOut: { shown: ShownText; layout: CaretLayout; mask: string | undefined } | undefined;
  #scroll = ORIGIN;
  /** Where the caret was last put by position. It says on which side of a wrap it is. */
  #placed: Caret | undefined;
  /** The field as it was when the caret was last brought into view. */
  #seen: object | undefined;

  constructor(private readonly host: FieldViewHost) {
    this.#blink = new CaretBlink(host.core.node);
  }

  get style(): SpanStyle {
    const { node, locale } = this.host.core;
    return baseStyle({ look: textLook(node), locale });
  }

  /** Where the text goes, in the widget's units. */
  get box(): Rect {
    const { box, look } = this.host.core.node;
    return inset(box, { ...look.padding, bottom: look.padding.bottom + this.host.footer() });
  }

  get lineHeight(): number {
    return this.#layOut().layout.lineHeight;
  }

  /** The top of the caret, in the widget's units. */
  get caretPoint(): Point {
    this.#reveal();
    const { x, y } = this.#layOut().layout.pointOf(this.#caret);
    const origin = this.#origin();
    return { x: origin.x + x, y: origin.y + y };
  }

  /** The line that holds the caret. */
  get caretLine(): TextRange {
    const { shown, layout } = this.#layOut();
    const { start, end } = layout.lineRound(this.#caret);
    return { start: shown.toSource(start), end: shown.toSource(end) };
  }

  get #caret(): Caret {
    const [, head] = this.host.field().ends;
    const side = this.#placed?.offset === head ? this.#placed.side : undefined;
    return { offset: this.#layOut().shown.toShown(head), side };
  }

  /** The caret that is nearest to a point of the widget. */
  caretAt({ x, y }: Point): Caret {
    const { shown, layout } = this.#layOut();
    const origin = this.#origin();
    const caret = layout.caretAt({ x: x - origin.x, y: y - origin.y });
    return { ...caret, offset: shown.toSource(caret.offset) };
  }

  /** Puts the caret somewhere, and selects from `anchor` to there. */
  place(caret: Caret, anchor = caret.offset): void {
    this.#placed = caret;
    this.host.field().select(anchor, caret.offset);
  }

  /** Does not scroll to the caret where it is now. A press must find the text as it was drawn. */
  holdStill(): void {
    const { hasFocus, element } = this.host.field();
    this.#seen = { text: element.value, hasFocus, ...this.box, ...this.#caret };
  }

  /** Returns whether the text moved. */
  scrollBy(delta: Point): boolean {
    const before = this.#scroll;
    this.#scrollTo(before.x + delta.x, before.y + delta.y);
    this.host.core.node.invalidate('paint');
    return !sameFields(before, this.#scroll);
  }

  overflows(axis: 'x' | 'y'): boolean {
    const size = axis === 'x' ? 'width' : 'height';
    const { layout } = this.#layOut();
    return layout.setting.wraps === (axis === 'y') && layout.extent[size] > this.box[size];
  }

  /** The field's text, selection or focus may have changed. */
  changed(): void {
    const field = this.host.field();
    if (field.element.value !== this.#laidOut?.shown.source) this.#placed = undefined;
    this.#blink.restart(field.hasFocus);
    this.host.core.node.invalidate('paint');
  }

  forgetMeasurements(): void {
    this.#laidOut = undefined;
  }

  paint(painter: Painter, placeholder: string | undefined): void {
    const { node } = this.host.core;
    const { hasFocus, isMultiline, selection, preEdit, element } = this.host.field();
    const { box } = this;
    const { shown, layout } = this.#layOut();
    this.#reveal();
    const origin = this.#origin();
    // Ink may reach a little outside the line, and a caret stands astride its end.
    const opening = isMultiline ? box : { ...box, y: 0, height: painter.bounds.height };
    const view = offset(opening, { x: -origin.x, y: -origin.y });
    const boxesOf = ({ start, end }: TextRange): Rect[] =>
      layout
        .boxesOf(shown.toShown(start), shown.toShown(end), view)
        .map((own) => offset(own, origin));
    const thickness = Math.max(1, Math.round(layout.lineHeight / 12));
    const isCollapsed = selection.start === selection.end;

    painter.clip(inflate(opening, thickness), 0, () => {
      if (!shown.text && placeholder) this.#paintPlaceholder(painter, placeholder, origin, view);
      layout.paint(painter, origin, view);
      if (!hasFocus) return;
      const look = pieceLook(node, 'selection');
      const selected = { ...layout.setting.style, color: look.color };
      for (const rect of isCollapsed ? [] : boxesOf(selection)) {
        const row = { ...view, y: rect.y - origin.y + 1, height: 1 };
        painter.box(rect, look);
        painter.clip(rect, 0, () => layout.paint(painter, origin, row, selected));
      }
      for (const rect of preEdit ? boxesOf(preEdit) : []) {
        const underline = { ...rect, y: rect.y + rect.height - thickness, height: thickness };
        painter.box(underline, pieceLook(node, 'pre-edit'));
      }
      if (!isCollapsed || element.readOnly || !this.#blink.isLit) return;
      const { x, y } = this.caretPoint;
      const caret = { x: x - thickness / 2, y, width: thickness, height: layout.lineHeight };
      painter.box(caret, pieceLook(node, 'caret'));
    });
    if (this.overflows('y')) this.#paintScrollbar(painter, layout.height);
  }

  #paintPlaceholder(painter: Painter, text: string, origin: Point, view: Rect): void {
    const { setting } = this.#layOut().layout;
    const { color } = pieceLook(this.host.core.node, 'placeholder');
    const line = setting.wraps ? text : text.replace(/\s/g, ' ');
    new CaretLayout(line, setting).paint(painter, origin, view, { ...setting.style, color });
  }

  #paintScrollbar(painter: Painter, total: number): void {
    const { node } = this.host.core;
    const { x, y, width, height } = this.box;
    const length = Math.max(3 * SCROLLBAR_WIDTH, (height * height) / total);
    const thumb = {
      x: node.rtl ? x - 2 * SCROLLBAR_WIDTH : x + width + SCROLLBAR_WIDTH,
      y: y + ((height - length) * this.#scroll.y) / (total - height),
      width: SCROLLBAR_WIDTH,
      height: length,
    };
    painter.box(thumb, pieceLook(node, 'scrollbar'));
  }

  #layOut(): { shown: ShownText; layout: CaretLayout } {
    const { core } = this.host;
    const { element, isMultiline: wraps } = this.host.field();
    const { style } = this;
    const setting: CaretSetting = {
      style,
      direction: core.node.inherited.direction,
      textAlign: core.values.current.textAlign as TextFlow['textAlign'],
      width: this.box.width,
      wraps,
    };
    // Few bitmap fonts have a bullet.
    const bullet = style.font.bitmap ? '*' : '•';
    const mask = this.host.isMasked() ? bullet : undefined;
    const last = this.#laidOut;
    const isCurrent = last?.shown.source === element.value && last.mask === mask;
    if (isCurrent && sameFields(setting, last.layout.setting)) return last;
    const shown = new ShownText(element.value, mask);
    this.#laidOut = { shown, mask, layout: new CaretLayout(shown.text, setting) };
    return this.#laidOut;
  }

  /** Where the text's top left corner lies. */
  #origin(): Point {
    const { box, lineHeight } = this;
    const top = this.host.field().isMultiline ? box.y : box.y + (box.height - lineHeight) / 2;
    return { x: box.x - this.#scroll.x, y: top - this.#scroll.y };
  }

  /** Scrolls to the caret if it has moved. Otherwise the text stays where a wheel has put it. */
  #reveal(): void {
    const { box, lineHeight } = this;
    const seen = this.#seen;
    let { x, y } = this.#scroll;
    this.holdStill();
    if (this.host.field().hasFocus && !sameFields(this.#seen!, seen)) {
      const caret = this.#layOut().layout.pointOf(this.#caret);
      x = Math.min(caret.x, Math.max(x, caret.x - box.width));
      y = Math.min(caret.y, Math.max(y, caret.y + lineHeight - box.height));
    }
    this.#scrollTo(x, y);
  }

  #scrollTo(x: number, y: number): void {
    const { extent, setting } = this.#layOut().layout;
    const { width, height } = this.box;
    this.#scroll = {
      // At rest, a long line shows its start.
      x: clamp(this.host.field().hasFocus ? x : 0, extent.x, extent.x + extent.width - width),
      y: setting.wraps ? clamp(y, 0, Math.max(0, extent.height - height)) : 0,
    };
  }
}
