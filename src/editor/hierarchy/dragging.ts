import type { Point } from '../../index.js';

const THRESHOLD = 4;

export interface DragListener {
  move(point: Point): void;
  /** Without a point, the drag was called off. */
  end(point: Point | undefined): void;
  /** Released before it became a drag. */
  click?(): void;
}

/** Follows a press that may become a drag, in the window's pixels. Escape calls it off. */
export function followDrag(press: PointerEvent, listener: DragListener): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const source = press.currentTarget as Element;
  let isDragging = false;
  const end = (point?: Point): void => {
    listening.abort();
    if (isDragging) listener.end(point);
    else if (point) listener.click?.();
  };
  const move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerId !== press.pointerId) return;
    if (!isDragging && Math.hypot(x - press.clientX, y - press.clientY) < THRESHOLD) return;
    if (!isDragging) source.setPointerCapture(pointerId);
    isDragging = true;
    listener.move({ x, y });
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    end();
  };
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', ({ clientX: x, clientY: y }) => end({ x, y }), options);
  addEventListener('pointercancel', () => end(), options);
  addEventListener('keydown', escape, options);
}

export function isOver(element: Element, { x, y }: Point): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}
