import { inset } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import type { Look } from '../../core/skin/look.js';
import type { TextFlow } from '../../core/text/host.js';
import { pieceLook } from '../../core/tree/styling.js';
import type { WidgetCore } from '../base/widget-core.js';
import { WidgetText } from '../text/widget-text.js';

const FLOW: TextFlow = {
  overflow: 'wrap',
  maxLines: undefined,
  textAlign: 'start',
  verticalAlign: 'top',
  reveal: undefined,
};

/** A message that hangs under a field starts below its focus ring. */
const DROP = 7;

/**
 * What a text input says while it is invalid. A field that fits its content grows to hold the
 * message, where no neighbour can cover it. Under one with a `height`, the message hangs.
 */
export class FieldError extends WidgetText {
  /** The same message, for screen readers. */
  readonly alert = Object.assign(document.createElement('span'), { id: 'error' });

  constructor(private readonly field: WidgetCore) {
    super(field);
  }

  override get flow(): TextFlow {
    return FLOW;
  }

  override get look(): Look {
    return pieceLook(this.field.node, 'error');
  }

  /** The browser's own messages are in the browser's language, whatever the game's is. */
  override get direction(): 'auto' {
    return 'auto';
  }

  /** The height that it takes inside the field. */
  get footer(): number {
    return this.rich.plain && this.field.values.current.height === 'auto' ? this.#height : 0;
  }

  get #width(): number {
    const { box, look } = this.field.node;
    return inset(box, look.padding).width;
  }

  get #height(): number {
    const { top, bottom } = this.look.padding;
    return top + this.rich.measure(this.#width || Infinity).height + bottom;
  }

  /** It belongs in the style phase. */
  show(message: string): void {
    const { rich, alert } = this;
    rich.setSource(message, false);
    if (rich.refresh()) this.field.node.invalidate('layout');
    if (alert.textContent === message) return;
    alert.role = message ? 'alert' : null;
    alert.textContent = message;
  }

  draw(painter: Painter): void {
    const { rich, look, footer } = this;
    if (!rich.plain) return;
    const { bounds, look: outer } = painter;
    const { left, right } = look.padding;
    const { width } = rich.measure(this.#width);
    const x = this.field.node.rtl ? bounds.width - outer.padding.right - width : outer.padding.left;
    const y = footer ? bounds.height - footer - outer.padding.bottom / 2 : bounds.height + DROP;
    const box = { x: x - left, y, width: left + width + right, height: this.#height };
    if (!footer) painter.box(box, look);
    rich.paint(painter, inset(box, look.padding));
  }
}
