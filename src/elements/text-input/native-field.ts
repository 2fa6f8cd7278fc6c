import { activeElement, DRAWN_FIELD } from '../../browser/dom.js';
import { insertedRange, type TextRange } from '../../core/text/edits.js';

export type FieldElement = HTMLInputElement | HTMLTextAreaElement;

export interface NativeFieldHost {
  /** Hears the browser's own mouse events. */
  readonly pointer: { mouseDown(event: MouseEvent): void; mouseUp(): void; menuOpened(): void };
  /** What the field takes of a text that is to go between two others. */
  admit(text: string, before: string, after: string): string;
  /** The user has changed the text. */
  edited(text: string): void;
  /** The text, the selection or the focus may have changed. */
  changed(): void;
  blurred(): void;
}

/** The widget fires its own, and a game must not hear a press on the UI. */
const STOPPED = `input mousedown mouseup auxclick dblclick contextmenu touchstart touchmove touchend
  touchcancel`.split(/\s+/);

/**
 * The unseen `<input>` or `<textarea>` that does a text input's editing. It holds the text and the
 * selection, and is written to as seldom as can be: a write ends a composition and empties undo.
 */
export class NativeField {
  readonly element: FieldElement;
  /** The text that an IME has not yet committed. */
  preEdit: TextRange | undefined;
  /** The text as the widget last knew it. It lacks what the filter will take out of a pre-edit. */
  #accepted = '';
  #compositionStart: number | undefined;
  #focus: AbortController | undefined;

  constructor(
    readonly isMultiline: boolean,
    private readonly host: NativeFieldHost,
  ) {
    const element: HTMLElement = document.createElement(isMultiline ? 'textarea' : 'input');
    element.className = DRAWN_FIELD;
    this.element = element as FieldElement;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => element.addEventListener(type, listener);
    for (const type of STOPPED) element.addEventListener(type, (event) => event.stopPropagation());
    on('beforeinput', (event) => this.#beforeInput(event));
    on('input', (event) => this.#onInput(event));
    on('compositionupdate', ({ data }) => this.#compose(data));
    on('compositionend', () => this.#onInput({}));
    on('mousedown', (event) => host.pointer.mouseDown(event));
    on('mouseup', () => host.pointer.mouseUp());
    on('contextmenu', () => host.pointer.menuOpened());
    on('focus', () => this.#onFocus());
    on('blur', () => {
      this.release();
      host.blurred();
    });
  }

  get hasFocus(): boolean {
    // Some browsers leave a field its focus for a while after it is disabled.
    return !!this.#focus && !this.element.disabled && activeElement() === this.element;
  }

  get selection(): TextRange {
    return { start: this.element.selectionStart ?? 0, end: this.element.selectionEnd ?? 0 };
  }

  /** The end of the selection that stays, and the end that moves. */
  get ends(): [anchor: number, head: number] {
    const { start, end } = this.selection;
    return this.element.selectionDirection === 'backward' ? [end, start] : [start, end];
  }

  get text(): string {
    return this.#accepted;
  }

  /** Takes a text from code. While it has focus, the caret keeps its distance from the end. */
  set text(text: string) {
    const { element } = this;
    if (text === this.#accepted) return;
    const fromEnd = this.hasFocus ? element.value.length - this.selection.end : 0;
    element.value = this.#accepted = text;
    this.preEdit = this.#compositionStart = undefined;
    const caret = Math.max(0, element.value.length - fromEnd);
    if (fromEnd > 0) this.select(caret, caret);
    this.host.changed();
  }

  select(anchor: number, head: number): void {
    const direction = head < anchor ? 'backward' : 'forward';
    this.element.setSelectionRange(Math.min(anchor, head), Math.max(anchor, head), direction);
    this.host.changed();
  }

  /** Lets go of the page. Not every browser tells a field that it has lost focus by being removed. */
  release(): void {
    this.#focus?.abort();
    this.#focus = undefined;
    this.host.changed();
  }

  #onFocus(): void {
    this.#focus?.abort();
    this.#focus = new AbortController();
    const options = { capture: true, signal: this.#focus.signal };
    // Some browsers tell the field, and some the document.
    for (const target of [this.element, document])
      target.addEventListener('selectionchange', () => this.host.changed(), options);
    this.host.changed();
  }

  /** Refusing text before it goes in keeps the field's undo. */
  #beforeInput(event: InputEvent): void {
    const { data, inputType } = event;
    if (!event.cancelable || !data || !['insertText', 'insertFromPaste'].includes(inputType))
      return;
    const { value } = this.element;
    const { start, end } = this.selection;
    const taken = this.host.admit(data, value.slice(0, start), value.slice(end));
    if (taken === data) return;
    event.preventDefault();
    // Nothing else inserts text as an edit that can be undone.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (taken) document.execCommand('insertText', false, taken);
  }

  /** As this is called, the selection is the text that the new pre-edit replaces. */
  #compose(data: string): void {
    const start = (this.#compositionStart ??= this.selection.start);
    this.preEdit = { start, end: start + data.length };
  }

  /** A phone's keyboard may take up a word that is already there, from a caret at its end. */
  #findPreEdit(data: string): TextRange | undefined {
    const { value } = this.element;
    const expected = this.preEdit?.start ?? this.selection.end;
    const start = value.startsWith(data, expected) ? expected : value.lastIndexOf(data, expected);
    this.#compositionStart = start < 0 ? undefined : start;
    return start < 0 ? undefined : { start, end: start + data.length };
  }

  /** The text is read from the field, since keys say nothing of it on Android or under an IME. */
  #onInput({ isComposing, data, inputType }: Partial<InputEvent>): void {
    const { element, host } = this;
    const { value } = element;
    const { start, end } = insertedRange(this.#accepted, value);
    const [before, inserted, after] = [
      value.slice(0, start),
      value.slice(start, end),
      value.slice(end),
    ];
    const taken = inputType?.startsWith('history') ? inserted : host.admit(inserted, before, after);
    const text = before + taken + after;
    this.preEdit = isComposing ? this.#findPreEdit(data ?? '') : undefined;
    if (!isComposing) {
      this.#compositionStart = undefined;
      if (text !== value) element.setRangeText(taken, start, end, 'end');
    }
    const isNew = text !== this.#accepted;
    this.#accepted = text;
    host.changed();
    if (isNew) host.edited(text);
  }
}
