import type { Look } from '../../core/skin/look.js';
import type { Prompt, TextFlow } from '../../core/text/host.js';
import { escapeMarkup } from '../../core/text/markup.js';
import { pieceLook } from '../../core/tree/styling.js';
import type { WidgetCore } from '../base/widget-core.js';
import { WidgetText } from '../text/widget-text.js';

/** What a key binder says beside its own text: a binding's glyph, a message, or both. */
export class BinderStatus extends WidgetText {
  #prompt: Prompt | undefined;
  #align: TextFlow['textAlign'] = 'end';
  /** It goes in the shadow root, where a screen reader finds it after the binder's own text. */
  #spoken: Text | undefined;

  constructor(private readonly binder: WidgetCore) {
    super(binder);
  }

  override get flow(): TextFlow {
    return {
      overflow: 'ellipsis',
      maxLines: 1,
      textAlign: this.#align,
      verticalAlign: 'middle',
      reveal: undefined,
    };
  }

  override get look(): Look {
    return pieceLook(this.binder.node, 'status');
  }

  /** It belongs in the style phase. `subject` is said first, and not drawn. */
  show(prompt: Prompt | undefined, message: string, subject: string): void {
    const { rich, binder } = this;
    const parts = [prompt && '<Prompt:binding>', escapeMarkup(message)];
    this.#prompt = prompt;
    this.#align = prompt && message ? 'start' : 'end';
    rich.setSource(parts.filter(Boolean).join(' '), true);
    if (rich.refresh()) binder.node.invalidate('paint');
    const spoken = ` ${subject} ${rich.plain}`;
    this.#spoken ??= binder.element.shadowRoot?.appendChild(new Text());
    if (this.#spoken && this.#spoken.data !== spoken) this.#spoken.data = spoken;
  }

  override findPrompt(): Prompt {
    return this.#prompt!;
  }
}
