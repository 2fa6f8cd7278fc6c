/** Pixels that a press may wander and still be a click. */
const SLOP = 3;

type Ending = 'clicked' | 'dragged' | 'cancelled';

interface DragListener {
  move(event: PointerEvent): void;
  end?(how: Ending): void;
}

/** Follows a press sideways until it is released. Escape calls it off. */
export function followDrag(press: PointerEvent, listener: DragListener): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let ending: Ending = 'clicked';
  const move = (event: PointerEvent): void => {
    if (Math.abs(event.clientX - press.clientX) > SLOP) ending = 'dragged';
    if (ending === 'dragged') listener.move(event);
  };
  const end = (how: Ending): void => {
    listening.abort();
    listener.end?.(how);
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    end('cancelled');
  };
  (press.currentTarget as Element).setPointerCapture(press.pointerId);
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', () => end(ending), options);
  addEventListener('pointercancel', () => end('cancelled'), options);
  addEventListener('keydown', escape, options);
}
