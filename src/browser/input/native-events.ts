import { drawnFieldOwner } from '../dom.js';

/** A click whose time is this near to a release's belongs to that release. */
const SAME_GESTURE_MS = 50;

export function swallow(event: Event): void {
  event.stopPropagation();
  if (event.cancelable) event.preventDefault();
}

/**
 * Keeps from the page the mouse, touch and click events that the browser makes of a press that the
 * UI has taken. Clicks from the keyboard, from assistive technology and from code go through.
 */
export class NativeEchoes {
  /** The last press was a text field's. What follows it is left to the field, but for the click. */
  isNative = false;
  #ownsMouse = false;
  #releasedAt = -Infinity;
  /** Taken touches that have not had their `touchstart` yet, which shares only their position. */
  #expected: PointerEvent[] = [];
  readonly #touches = new Set<number>();

  listen(signal: AbortSignal): void {
    const options = { capture: true, passive: false, signal };
    for (const type of [
      'mousedown',
      'mouseup',
      'click',
      'auxclick',
      'dblclick',
      'contextmenu',
    ] as const) {
      window.addEventListener(type, (event) => this.#onMouse(event), options);
    }
    for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
      window.addEventListener(type, (event) => this.#onTouch(event), options);
    }
  }

  /** While the mouse is down, its events are its own press's, whatever a finger does meanwhile. */
  pressed(event: PointerEvent, isTaken: boolean, isMouseDown: boolean): void {
    if (event.pointerType === 'mouse' || !isMouseDown) this.#ownsMouse = isTaken;
    this.#releasedAt = -Infinity;
    if (isTaken && event.pointerType !== 'mouse')
      this.#expected = [...this.#expected.slice(-9), event];
  }

  released(event: PointerEvent): void {
    this.#releasedAt = event.timeStamp;
  }

  #onMouse(event: MouseEvent): void {
    if (!this.#ownsMouse || !event.isTrusted) return;
    if (this.isNative && event.type !== 'click' && drawnFieldOwner(event)) return;
    const isFromPress = event.detail > 0 || event.button > 0;
    if (isFromPress || event.timeStamp - this.#releasedAt < SAME_GESTURE_MS) swallow(event);
  }

  #onTouch(event: TouchEvent): void {
    const touches = [...event.changedTouches];
    if (event.type === 'touchstart') {
      for (const { identifier, clientX, clientY } of touches) {
        const isHere = (press: PointerEvent): boolean =>
          Math.hypot(press.clientX - clientX, press.clientY - clientY) < 1;
        if (this.#expected.some(isHere)) this.#touches.add(identifier);
        else this.#touches.delete(identifier);
      }
      this.#expected = [];
    }
    const ours = touches.filter((touch) => this.#touches.has(touch.identifier));
    // A browser need never use an identifier again.
    if (event.type === 'touchend' || event.type === 'touchcancel')
      for (const { identifier } of ours) this.#touches.delete(identifier);
    if (this.isNative && drawnFieldOwner(event)) return;
    // One event can carry several fingers, and the game must still hear of its own.
    if (ours.length === touches.length) swallow(event);
    else if (ours.length > 0 && event.cancelable) event.preventDefault();
  }
}
