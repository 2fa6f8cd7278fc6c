import { type HeldInput, KEYBOARD } from '../../core/input/held-input.js';
import { isBackground, isNativeField } from '../dom.js';

export interface KeyboardSourceHost {
  readonly element: HTMLElement;
  readonly held: HeldInput;
  /** Whether keys aimed at the page itself, or at the game's canvas, are for this stage. */
  hearsBackground(): boolean;
  /** Makes the tree and its focus current. */
  prepare(): void;
  /** Moves focus for Tab. Returns false to leave that to the browser. */
  tab(backwards: boolean): boolean;
}

/** Feeds keys to a stage, before the page hears them, so that the game can see which were taken. */
export function listenToKeyboard(host: KeyboardSourceHost, signal: AbortSignal): void {
  const { element, held } = host;
  const codeOf = (event: KeyboardEvent): string => event.code || event.key;

  const onDown = (event: KeyboardEvent): void => {
    const path = event.composedPath();
    const arrives = path.includes(element) || (isBackground(path[0]) && host.hearsBackground());
    if (!arrives || event.defaultPrevented || event.isComposing || isNativeField(path[0])) return;
    const code = codeOf(event);
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut && !/^(Control|Meta|Alt)/.test(code)) return;
    host.prepare();
    const isTaken = event.repeat ? held.repeat(KEYBOARD, code) : held.press(KEYBOARD, code);
    if (isTaken || (code === 'Tab' && host.tab(event.shiftKey))) event.preventDefault();
  };
  const onUp = (event: KeyboardEvent): void => {
    if (held.release(KEYBOARD, codeOf(event))) event.preventDefault();
  };
  const onBlur = (event: FocusEvent): void => {
    if (event.target === window) held.releaseAll();
  };

  const options = { capture: true, signal };
  window.addEventListener('keydown', onDown, options);
  window.addEventListener('keyup', onUp, options);
  window.addEventListener('blur', onBlur, options);
  signal.addEventListener('abort', () => held.releaseAll());
}
