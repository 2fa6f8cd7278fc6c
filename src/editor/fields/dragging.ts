import type { Point } from '../../index.js';

const THRESHOLD = 4;

interface DragListener {
  move(event: PointerEvent): void;
  /** Without a release, the drag was called off. */
  end?(release: PointerEvent | undefined): void;
  /** Released before it became a drag. */
  click?(): void;
}

/** Follows a press that may become a drag. Escape calls it off. */
export function followDrag(press: PointerEvent, listener: DragListener): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const source = press.currentTarget as Element;
  let isDragging = false;
  const end = (release?: PointerEvent): void => {
    listening.abort();
    if (isDragging) listener.end?.(release);
    else if (release) listener.click?.();
  };
  const move = (event: PointerEvent): void => {
    const { pointerId, x, y } = event;
    if (pointerId !== press.pointerId) return;
    if (!isDragging && Math.hypot(x - press.x, y - press.y) < THRESHOLD) return;
    if (!isDragging) source.setPointerCapture(pointerId);
    isDragging = true;
    listener.move(event);
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    end();
  };
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', end, options);
  addEventListener('pointercancel', () => end(), options);
  addEventListener('keydown', escape, options);
}

export function isOver(element: Element, { x, y }: Point): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}
