import { inset, type Size } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import { OVERFLOW_MODES, type TextFlow } from '../../core/text/host.js';
import { keywordType, nonNegativeType, numberFrom } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import type { Scope } from '../scope/scope.js';
import { textAlignType, verticalAlignType } from './text-types.js';
import { WidgetText } from './widget-text.js';

/**
 * The base of widgets that show one text.
 *
 * @slot - Its text, which is always literal, and any widgets.
 */
export class TextWidget extends HudWidget {
  /** Literal text. It outranks the text between the tags. */
  @hudProperty({ affects: 'style' }) text: string | undefined;
  /** Text with store values, styles, images and prompts in angle brackets. It outranks `text`. */
  @hudProperty({ affects: 'style' }) markup: string | undefined;
  /** What becomes of text that is too wide. */
  @hudProperty({ type: keywordType(OVERFLOW_MODES), affects: 'layout', initial: 'clip' })
  overflow!: TextFlow['overflow'];
  /** The most lines that it shows. */
  @hudProperty({ type: numberFrom(1), affects: 'layout' }) maxLines: number | undefined;
  /** Where each line lies in its width. */
  @hudProperty({ type: textAlignType, initial: 'start' }) textAlign!: TextFlow['textAlign'];
  /** Where the lines lie in its height. */
  @hudProperty({ type: verticalAlignType, initial: 'top' })
  verticalAlign!: TextFlow['verticalAlign'];
  /** How many graphemes show, for typewriter text. All of them by default. */
  @hudProperty({ type: nonNegativeType }) reveal: number | undefined;

  readonly #text = new WidgetText(this[CORE]);

  /** How many graphemes its text has. */
  get length(): number {
    this.#bringUpToDate();
    return this.#text.rich.length;
  }

  /** The text of each line as laid out, with U+FFFC for an image and `…` for an ellipsis. */
  get lines(): string[] {
    this.#bringUpToDate();
    const { box, look, scene } = this[CORE].node;
    return scene ? this.#text.rich.lines(inset(box, look.padding)) : [];
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    this.#text.scopeChanged();
  }

  protected override restyled(): void {
    this.#text.refresh();
  }

  protected override fontsChanged(): void {
    this.#text.rich.forgetMeasurements();
  }

  protected override measure(maxWidth: number): Size {
    return this.#text.rich.measure(maxWidth);
  }

  protected override paint(painter: Painter): void {
    this.#text.paint(painter, inset(painter.bounds, painter.look.padding));
  }

  #bringUpToDate(): void {
    const { stage, scene } = this[CORE].scope;
    stage?.update(scene);
  }
}
