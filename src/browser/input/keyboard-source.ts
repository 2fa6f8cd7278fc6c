import { type Control, type HeldInput, KEYBOARD } from '../../core/input/held-input.js';
import { eventPath, isBackground, isNativeField } from '../dom.js';

export interface KeyboardSourceHost {
  readonly element: HTMLElement;
  readonly held: HeldInput;
  /** Whether keys aimed at the page itself, or at the game's canvas, are for this stage. */
  hearsBackground(): boolean;
  /** Moves focus for Tab. Returns false to leave that to the browser. */
  tab(backwards: boolean): boolean;
}

const MODIFIERS = { Control: 'ctrlKey', Alt: 'altKey', Meta: 'metaKey' } as const;

function keyControl(binding: string): Control {
  return { device: KEYBOARD, binding };
}

/** A chord is the browser's, unless its modifier is bound to an action, as crouching often is. */
function isShortcut(event: KeyboardEvent, held: HeldInput): boolean {
  if (!event.ctrlKey && !event.altKey && !event.metaKey) return false;
  const isBound = (code: string): boolean => held.actionsOf(keyControl(code)).length > 0;
  return (
    !/^(Control|Meta|Alt)/.test(event.code) &&
    Object.entries(MODIFIERS).some(
      ([name, flag]) => event[flag] && !isBound(`${name}Left`) && !isBound(`${name}Right`),
    )
  );
}

/** Feeds keys to a stage, before the page hears them, so that the game can see which were taken. */
export function listenToKeyboard(host: KeyboardSourceHost, signal: AbortSignal): void {
  const { element, held } = host;
  const controlOf = (event: KeyboardEvent): Control => keyControl(event.code || event.key);

  const onDown = (event: KeyboardEvent): void => {
    const path = eventPath(event);
    const arrives = path.includes(element) || (isBackground(path[0]) && host.hearsBackground());
    if (!arrives || event.defaultPrevented || event.isComposing || isNativeField(path[0])) return;
    if (isShortcut(event, held)) return;
    const key = controlOf(event);
    const isTaken = event.repeat ? held.repeat(key) : held.press(key);
    if (isTaken || (key.binding === 'Tab' && host.tab(event.shiftKey))) event.preventDefault();
  };
  const onUp = (event: KeyboardEvent): void => {
    if (held.release(controlOf(event))) event.preventDefault();
    // macOS sends no `keyup` for a key that comes up while Command is down.
    if (event.key === 'Meta') held.releaseAll(KEYBOARD);
  };
  const onBlur = (event: FocusEvent): void => {
    if (event.target === window) held.releaseAll();
  };

  const options = { capture: true, signal };
  window.addEventListener('keydown', onDown, options);
  window.addEventListener('keyup', onUp, options);
  window.addEventListener('blur', onBlur, options);
  // A phone may switch apps without a `blur`.
  window.addEventListener('visibilitychange', () => held.releaseAll(), options);
  signal.addEventListener('abort', () => held.releaseAll());
}
