import { CameraRig } from '../background/camera-rig.js';
import { outlineOf } from '../geometry/placed.js';
import { distance, through } from '../geometry/plane.js';
import type { Board } from './board.js';
import type { Gesture, Marks, Pointing } from './gestures/gesture.js';
import { pickable, type Shown, widgetsAt } from './picking.js';
import { enterPrefab, handleUnder, panPress, type Press, pressAt } from './presses.js';

/** A press that moves this many pixels is a drag. */
const DRAG_THRESHOLD = 3;
const [MAIN, MIDDLE, SECONDARY] = [0, 1, 2];
/** Pixels for each unit of a wheel's `deltaMode`. */
const WHEEL_UNITS = [1, 33, 400];
const WHEEL_NOTCH = 100;

interface Contact {
  readonly pointerId: number;
  readonly start: Pointing;
  readonly press: Press;
  readonly listening: AbortController;
  gesture?: Gesture | undefined;
  isDragging?: boolean;
}

/** Turns the pointer over the viewport into clicks, gestures and hovering. */
export class PointerInput {
  marks: Marks = {};
  /** Where the pointer last was. */
  pointing: Pointing | undefined;
  cursor = '';
  #isSpaceHeld = false;
  #contact: Contact | undefined;
  /** Turns of the wheel are one step until the pointer moves. */
  #wheelGesture = {};
  #measured: { stats: object; shown: Shown[] } | undefined;

  constructor(private readonly board: Board) {}

  get isDragging(): boolean {
    return !!this.#contact?.gesture;
  }

  /** While Space is held, a drag pans. */
  set isSpaceHeld(isHeld: boolean) {
    if (isHeld === this.#isSpaceHeld) return;
    this.#isSpaceHeld = isHeld;
    if (!this.#contact) this.#show({}, isHeld ? 'grab' : '');
  }

  pointingOf(event: MouseEvent): Pointing {
    const inView = this.board.inView(event);
    const point = through(this.board.toView.inverse(), inView);
    return { point, inView, ...modifiersOf(event) };
  }

  readonly onDown = (event: PointerEvent): void => {
    const { board } = this;
    const { button, pointerId } = event;
    if (this.#contact || button > SECONDARY) return;
    const isPanning = button === MIDDLE || (button === MAIN && this.#isSpaceHeld);
    // A field that is left writes what was typed, which must come before anything is measured.
    board.host.surface.focus({ preventScroll: true });
    event.preventDefault();
    const start = (this.pointing = this.pointingOf(event));
    const press = isPanning ? panPress(board, start) : pressAt(board, start, button === SECONDARY);
    this.#contact = { pointerId, start, press, listening: new AbortController() };
    (event.currentTarget as Element).setPointerCapture(pointerId);
    this.#listenDuring(this.#contact.listening.signal);
  };

  readonly onMove = (event: PointerEvent): void => {
    const contact = this.#contact;
    if (contact && event.pointerId !== contact.pointerId) return;
    const pointing = this.pointingOf(event);
    if (!this.pointing || distance(pointing.inView, this.pointing.inView) > 0)
      this.#wheelGesture = {};
    this.pointing = pointing;
    if (!contact) {
      this.#hover(pointing);
      return;
    }
    if (!contact.isDragging && distance(pointing.inView, contact.start.inView) >= DRAG_THRESHOLD) {
      contact.isDragging = true;
      contact.gesture = contact.press.drag?.();
    }
    if (contact.gesture) this.#show(contact.gesture.move(pointing));
  };

  readonly onUp = (event: PointerEvent): void => {
    const contact = this.#contact;
    if (event.pointerId !== contact?.pointerId) return;
    this.#release();
    if (contact.isDragging) contact.gesture?.finish?.();
    else contact.press.click?.();
  };

  readonly onLeave = (): void => {
    if (!this.#contact) this.#show({}, '');
  };

  readonly onDoubleClick = (event: MouseEvent): void => {
    if (this.board.session.mode !== 'background') enterPrefab(this.board, this.pointingOf(event));
  };

  /** The wheel pans, and zooms with Ctrl or Command, which is also how a pinch arrives. */
  readonly onWheel = (event: WheelEvent): void => {
    const { board } = this;
    const { view } = board;
    event.preventDefault();
    const unit = WHEEL_UNITS[event.deltaMode] ?? 1;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    const rig = this.#contact ? undefined : CameraRig.of(board);
    if (event.ctrlKey || event.metaKey) {
      const notches = Math.sign(y) * Math.min(1, Math.abs(y) / 25);
      view.zoomTo(view.zoom / 1.25 ** notches, board.inView(event));
    } else if (rig) rig.dolly(y / WHEEL_NOTCH, this.#wheelGesture);
    else view.panBy(event.shiftKey && x === 0 ? { x: -y, y: 0 } : { x: -x, y: -y });
  };

  /** Calls off the press, if there is one, and forgets what was hovered. */
  readonly cancel = (): void => {
    const gesture = this.#contact?.gesture;
    this.#release();
    gesture?.cancel?.();
  };

  #release(): void {
    this.#contact?.listening.abort();
    this.#contact = this.#measured = undefined;
    this.#show({}, '');
  }

  /** No shortcut works in the middle of a drag, and a modifier takes effect without a move. */
  #listenDuring(signal: AbortSignal): void {
    const onKey = (event: KeyboardEvent): void => {
      if (event.type === 'keydown') {
        event.preventDefault();
        event.stopPropagation();
      }
      const gesture = this.#contact?.gesture;
      if (event.key === 'Escape') this.cancel();
      else if (gesture) this.#show(gesture.move({ ...this.pointing!, ...modifiersOf(event) }));
    };
    addEventListener('keydown', onKey, { signal, capture: true });
    addEventListener('keyup', onKey, { signal, capture: true });
    addEventListener('blur', this.cancel, { signal });
  }

  #hover(pointing: Pointing): void {
    const { board } = this;
    if (this.#isSpaceHeld) return;
    const handle = handleUnder(board, pointing);
    if (handle) this.#show({}, handle.cursor);
    else if (board.session.mode === 'background') this.#show({}, 'move');
    else {
      const [hit] = widgetsAt(this.#hoverable(), pointing.point);
      this.#show({ outlines: hit ? [outlineOf(hit)] : [] }, '');
    }
  }

  /** Measured once for each frame that the stage draws, which has `stats` of its own. */
  #hoverable(): Shown[] {
    const { stats } = this.board.preview.stage;
    if (this.#measured?.stats !== stats) this.#measured = { stats, shown: pickable(this.board) };
    return this.#measured.shown;
  }

  #show(marks: Marks, cursor = this.cursor): void {
    this.marks = marks;
    this.cursor = cursor;
    this.board.host.requestUpdate();
  }
}

function modifiersOf({
  shiftKey,
  altKey,
  ctrlKey,
  metaKey,
}: MouseEvent | KeyboardEvent): Pick<Pointing, 'shiftKey' | 'altKey' | 'modKey'> {
  return { shiftKey, altKey, modKey: ctrlKey || metaKey };
}
