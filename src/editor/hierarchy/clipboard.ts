import type { Session } from '../session/session.js';
import { focusedElement } from '../shell/focus.js';
import { addMarkup, describeNodes, markupOfAll, removeNodes } from './add-and-remove.js';
import { movableSelection, placeAfter } from './places.js';

/**
 * Copies and pastes elements as HTML text. The keys arrive as the browser's clipboard events, which
 * need no permission; a menu has to ask for the clipboard, and may be refused.
 */
export class SceneClipboard {
  #lastCopied = '';

  constructor(private readonly session: Session) {}

  /** Takes the page's clipboard events while focus is in `editor`, but not in a text field. */
  listen(editor: Element, signal: AbortSignal): void {
    const handle = (event: ClipboardEvent): void => {
      const { type, clipboardData } = event;
      const isOurs =
        editor.matches(':focus-within') &&
        !focusedElement()?.matches(':read-write, textarea, dialog *') &&
        this.session.commands.isEnabled(`clipboard.${type}`);
      if (!isOurs || !clipboardData || event.defaultPrevented) return;
      event.preventDefault();
      if (type === 'paste') this.#paste(clipboardData.getData('text/plain'));
      else clipboardData.setData('text/plain', this.#take(type === 'cut'));
    };
    for (const type of ['copy', 'cut', 'paste'] as const)
      document.addEventListener(type, handle, { signal });
  }

  async copy(isCut: boolean): Promise<void> {
    const text = this.#take(isCut);
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      this.session.say('The browser kept the clipboard. Paste from the same menu.');
    }
  }

  async paste(): Promise<void> {
    let text = this.#lastCopied;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      // What was last copied here will do.
    }
    this.#paste(text);
  }

  #take(isCut: boolean): string {
    const { session } = this;
    const nodes = movableSelection(session);
    this.#lastCopied = markupOfAll(session.scene, nodes);
    if (isCut) removeNodes(session, nodes, 'Cut');
    else session.say(`Copied ${describeNodes(nodes)}.`);
    return this.#lastCopied;
  }

  #paste(text: string): void {
    const { session } = this;
    const nodes = movableSelection(session);
    // A container that is pasted straight after copying is wanted beside itself, not inside.
    const lines = (markup: string): string => markup.replace(/\r\n?/g, '\n');
    const isItself = nodes.length > 0 && lines(text) === lines(markupOfAll(session.file, nodes));
    const place = isItself ? placeAfter(session.file, nodes.at(-1)!) : undefined;
    addMarkup(session, 'Paste', text, place);
  }
}
