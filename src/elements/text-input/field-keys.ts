import { drawnFieldOwner } from '../../browser/dom.js';
import { KEYBOARD } from '../../core/input/held-input.js';
import type { WidgetCore } from '../base/widget-core.js';
import type { FieldView } from './field-view.js';
import type { NativeField } from './native-field.js';

export interface FieldKeysHost {
  readonly core: WidgetCore;
  readonly view: FieldView;
  field(): NativeField;
  enter(): void;
  /** Steps a number up or down. Returns false if the field holds no number. */
  step(sign: number): boolean;
}

/** The `keyCode` of a key that an IME has taken. Safari says no more of the Enter that confirms. */
const PROCESSED = 229;

/**
 * Keeps a field's keys from the game, and acts on the few that the native field cannot: those that
 * leave it, and those that go by its lines. They stop at the widget, whose own listeners hear them.
 */
export class FieldKeys {
  /** The keys that went down in the field. The game must hear the release of any other. */
  readonly #down = new Set<string>();
  /** The place across that a run of ups and downs keeps to, and where it last left the caret. */
  #column: { readonly x: number; readonly offset: number } | undefined;

  constructor(private readonly host: FieldKeysHost) {
    const element: HTMLElement = host.core.element;
    const isOwn = (event: Event): boolean => drawnFieldOwner(event) === element;
    const onDown = (event: KeyboardEvent): void => this.#onDown(event);
    const beforeDown = (event: KeyboardEvent): void => {
      element.removeEventListener('keydown', onDown);
      // A listener that is added now runs after all the author's, which may cancel the key.
      if (isOwn(event)) element.addEventListener('keydown', onDown);
    };
    element.addEventListener('keydown', beforeDown, true);
    element.addEventListener('keypress', (event) => isOwn(event) && event.stopPropagation());
    element.addEventListener('keyup', (event) => {
      if (this.#down.delete(event.code)) event.stopPropagation();
      host.view.changed();
    });
    element.addEventListener('blur', () => this.#down.clear());
  }

  #onDown(event: KeyboardEvent): void {
    event.stopPropagation();
    // A key that was held as focus came, such as the one that opened the chat, types nothing.
    const isLeftOver = event.repeat && !this.#down.has(event.code);
    if (!isLeftOver) this.#down.add(event.code);
    const isComposing = event.isComposing || Reflect.get(event, 'keyCode') === PROCESSED;
    if (event.defaultPrevented || isComposing) return;
    // A held arrow goes on through a column of fields.
    const isDropped = isLeftOver && !/^(ArrowUp|ArrowDown|Tab)$/.test(event.key);
    if (isDropped || this.#act(event, isLeftOver)) event.preventDefault();
  }

  /** Returns whether the key has been dealt with. */
  #act(event: KeyboardEvent, isLeftOver: boolean): boolean {
    const { key, shiftKey, repeat } = event;
    const { host } = this;
    const { node, scope } = host.core;
    const { isMultiline } = host.field();
    const input = scope.stage?.input;
    const hasCommand = event.ctrlKey || event.metaKey;
    if (!input || event.altKey) return false;
    if (key === 'Enter' && (hasCommand || !isMultiline)) {
      if (!repeat) host.enter();
      return true;
    }
    if (hasCommand) return false;
    switch (key) {
      case 'Tab':
        return input.tab(shiftKey);
      case 'Escape': {
        const cancel = { device: KEYBOARD, binding: event.code, action: 'cancel' };
        if (!repeat && !input.devices.held.press(cancel)) input.blur(node);
        return true;
      }
      case 'ArrowUp':
      case 'ArrowDown': {
        const sign = key === 'ArrowUp' ? -1 : 1;
        const hasMoved = isMultiline && !isLeftOver && this.#moveLines(sign, shiftKey);
        // A key that is held through the lines stops at the last.
        const leaves = !hasMoved && !shiftKey && (isLeftOver || !repeat);
        if (leaves) input.navigate(node, sign < 0 ? 'up' : 'down');
        return hasMoved || !shiftKey;
      }
      case 'PageUp':
      case 'PageDown': {
        const sign = key === 'PageUp' ? -1 : 1;
        const lines = Math.max(1, Math.floor(host.view.box.height / host.view.lineHeight));
        if (!host.step(-sign) && isMultiline) this.#moveLines(sign * lines, shiftKey);
        return true;
      }
      case 'Home':
      case 'End':
        if (isMultiline) this.#moveToEdge(key === 'End', shiftKey);
        return isMultiline;
      default:
        return false;
    }
  }

  /** Returns whether there was a line to go to. */
  #moveLines(count: number, selects: boolean): boolean {
    const { view } = this.host;
    const { ends, element } = this.host.field();
    const { start, end } = view.caretLine;
    if (count < 0 ? start === 0 : end === element.value.length) return false;
    const from = view.caretPoint;
    const x = this.#column?.offset === ends[1] ? this.#column.x : from.x;
    const caret = view.caretAt({ x, y: from.y + (count + 0.5) * view.lineHeight });
    this.#column = { x, offset: caret.offset };
    view.place(caret, selects ? ends[0] : undefined);
    return true;
  }

  #moveToEdge(toEnd: boolean, selects: boolean): void {
    const { view } = this.host;
    const { start, end } = view.caretLine;
    const anchor = selects ? this.host.field().ends[0] : undefined;
    view.place(toEnd ? { offset: end, side: 'before' } : { offset: start, side: 'after' }, anchor);
  }
}
