import { inset, type Rect, type Size } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import { OVERFLOW_MODES, type TextFlow } from '../../core/text/host.js';
import { keywordType, numberFrom } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudControl } from '../base/hud-control.js';
import type { Scope } from '../scope/scope.js';
import { textAlignType, verticalAlignType } from './text-types.js';
import { WidgetText } from './widget-text.js';

/**
 * The base of controls that carry a caption, which they take as a label takes its text.
 *
 * @slot - Its caption, which is always literal, and any widgets.
 */
export class TextControl extends HudControl {
  /** A literal caption. It outranks the text between the tags. */
  @hudProperty({ affects: 'style' }) text: string | undefined;
  /** A caption with store values, styles, images and prompts. It outranks `text`. */
  @hudProperty({ affects: 'style' }) markup: string | undefined;
  /** What becomes of a caption that is too wide. */
  @hudProperty({ type: keywordType(OVERFLOW_MODES), affects: 'layout', initial: 'clip' })
  overflow!: TextFlow['overflow'];
  /** The most lines of its caption that it shows. */
  @hudProperty({ type: numberFrom(1), affects: 'layout' }) maxLines: number | undefined;
  /** Where each line of its caption lies in its width. */
  @hudProperty({ type: textAlignType, initial: 'start' }) textAlign!: TextFlow['textAlign'];
  /** Where its caption lies in its height. */
  @hudProperty({ type: verticalAlignType, initial: 'middle' })
  verticalAlign!: TextFlow['verticalAlign'];

  readonly #caption = new WidgetText(this[CORE]);

  /** The text of each line of its caption as laid out. */
  get lines(): string[] {
    const { scope, node } = this[CORE];
    scope.stage?.update(scope.scene);
    return node.scene ? this.#caption.rich.lines(this.captionBox) : [];
  }

  /** @internal Where its caption goes, in its own units. */
  protected get captionBox(): Rect {
    const { box, look } = this[CORE].node;
    return inset(box, look.padding);
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    this.#caption.scopeChanged();
  }

  protected override restyled(): void {
    this.#caption.refresh();
  }

  protected override fontsChanged(): void {
    this.#caption.rich.forgetMeasurements();
  }

  protected override measure(maxWidth: number): Size {
    return this.#caption.rich.measure(maxWidth);
  }

  protected override paint(painter: Painter): void {
    this.#caption.paint(painter, this.captionBox);
  }
}
