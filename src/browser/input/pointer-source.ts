import { type Matrix, untransformPoint } from '../../core/geometry/matrix.js';
import { ORIGIN, type Point } from '../../core/geometry/rect.js';
import { type Hit, NO_HIT } from '../../core/input/hit-test.js';
import type { PointerRouter } from '../../core/input/pointer-router.js';
import type { PointerSample } from '../../core/input/processor.js';
import { clamp } from '../../core/support/basics.js';
import { followScrolling } from '../boxes/scroller-box.js';
import { drawnFieldOwner, eventPath, flatContains, isNativeField } from '../dom.js';
import type { Surface } from '../surface.js';
import { NativeEchoes, swallow } from './native-events.js';

/** Answers in the place of the page's layout, for a stage that a game shows in its world. */
export interface Projection {
  /** The point in units at which a pointer aims. It may lie outside the stage. */
  locate(client: Point, pointerId: number): Point;
  /** Whether something keeps it from the stage there. */
  isCovered(client: Point, pointerId: number): boolean;
}

export interface PointerSourceHost {
  readonly element: HTMLElement;
  readonly surface: Surface;
  readonly router: PointerRouter;
  /** In units. */
  dragThreshold(): number;
  /** Makes the tree current, and gives the matrix from units to the page's viewport. */
  prepare(): Matrix;
  /** The widget of this stage, other than a scene, at which the browser aimed an event. */
  boxOf(event: Event): Element | undefined;
  /** A modal scene has stopped a press that hit none of its widgets. */
  pressedBackdrop(): void;
  /** Whether a hit is on this widget. */
  isHit(widget: Element | undefined, hit: Hit): boolean;
  /** The pointers' states may have changed. */
  routed(): void;
}

/** A finger wobbles this many CSS pixels in a tap. */
const TOUCH_SLOP = 8;
const LINE_PIXELS = 40;

interface Contact {
  /** Whether the UI took its press. */
  readonly isTaken: boolean;
  /** How far the browser moved a fat touch to reach a box. */
  readonly nudge: Point;
}

/**
 * Feeds the page's pointers to a stage. It listens on the window, before anything else, and lets
 * the hit test decide: boxes may be out of date, and empty stage must not catch the game's presses.
 */
export class PointerSource {
  projection: Projection | undefined;
  readonly #contacts = new Map<number, Contact>();
  readonly #echoes = new NativeEchoes();
  #toClient: Matrix | undefined;
  /** For each pointer, whether the page covers the stage beneath it, once that has been asked. */
  readonly #covered = new Map<number, boolean>();

  constructor(private readonly host: PointerSourceHost) {}

  listen(signal: AbortSignal): void {
    const options = { capture: true, passive: false, signal };
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      handle: (event: WindowEventMap[Type]) => void,
    ): void => {
      const listener = (event: WindowEventMap[Type]): void => {
        if (!event.isTrusted) return;
        handle(event);
        this.host.routed();
      };
      window.addEventListener(type, listener, options);
    };
    on('pointerdown', (event) => this.#onDown(event));
    on('pointermove', (event) => this.#onMove(event));
    on('pointerup', (event) => this.#onUp(event));
    on('pointercancel', (event) => this.#forget(idOf(event)));
    on('pointerout', (event) => {
      // When the stage's capture ends, WebKit says that the pointer has gone from it to nowhere.
      if (event.relatedTarget || event.composedPath()[0] === this.host.element) return;
      if (!this.#contacts.has(idOf(event))) this.#forget(idOf(event));
    });
    on('wheel', (event) => this.#onWheel(event));
    on('scroll', (event) => this.#onScroll(event));
    on('blur', (event) => event.target === window && this.reset());
    document.addEventListener('visibilitychange', () => this.reset(), { signal });
    document.addEventListener('pointerlockchange', () => this.#forget(0), { signal });
    this.#echoes.listen(signal);
    signal.addEventListener('abort', () => this.reset());
  }

  reset(): void {
    this.host.router.leaveAll();
    for (const pointerId of [...this.#contacts.keys()]) this.#endContact(pointerId);
    this.#covered.clear();
  }

  /** Hovers again under pointers that have not moved. It reads the page only if it has to. */
  refresh(hasViewportChanged: boolean): void {
    if (hasViewportChanged) this.#toClient = undefined;
    this.host.router.refresh((last) => {
      const sample = { ...last, stage: this.#locate(last.client, last.pointerId) };
      return [sample, this.#hit(sample)];
    });
  }

  /** The point in units at which a pointer aims from a point of the page's viewport. */
  #locate(client: Point, pointerId: number): Point {
    const toClient = (this.#toClient ??= this.host.prepare());
    return this.projection?.locate(client, pointerId) ?? untransformPoint(toClient, client);
  }

  #isCovered({ client, pointerId }: PointerSample): boolean {
    return (
      this.projection?.isCovered(client, pointerId) ??
      this.host.surface.isCoveredAt(client.x, client.y)
    );
  }

  #sample(
    event: MouseEvent,
    nudge = this.#contacts.get(idOf(event))?.nudge ?? ORIGIN,
  ): PointerSample {
    this.#toClient = this.host.prepare();
    const pointerId = idOf(event);
    // An event that landed on a box was not covered. Otherwise the page is asked, after a hit.
    if (eventPath(event).includes(this.host.element)) this.#covered.set(pointerId, false);
    else this.#covered.delete(pointerId);
    const client = { x: event.clientX + nudge.x, y: event.clientY + nudge.y };
    const pointerType = (event as Partial<PointerEvent>).pointerType ?? 'mouse';
    const stage = this.#locate(client, pointerId);
    const { shiftKey, ctrlKey, altKey, metaKey } = event;
    const modifiers = { shiftKey, ctrlKey, altKey, metaKey };
    return { pointerId, pointerType, client, stage, time: event.timeStamp, modifiers };
  }

  #hit(sample: PointerSample): Hit {
    const { pointerId, stage } = sample;
    // A locked mouse aims the game's camera, and reports for ever the place where it was locked.
    if (pointerId === 0 && document.pointerLockElement) return NO_HIT;
    const hit = this.host.router.hitAt(stage);
    // The game's own drag hovers nothing.
    if (this.#contacts.get(pointerId)?.isTaken === false)
      return { ...NO_HIT, observers: hit.observers };
    if (!hit.isTaken && hit.observers.length === 0) return NO_HIT;
    // A world may move under a pointer at rest.
    const known = this.projection ? undefined : this.#covered.get(pointerId);
    const isCovered = known ?? this.#isCovered(sample);
    this.#covered.set(pointerId, isCovered);
    return isCovered ? NO_HIT : hit;
  }

  #onDown(event: PointerEvent): void {
    const { router, element } = this.host;
    this.#endContact(idOf(event));
    followScrolling(event);
    const [sample, aimed] = this.#aim(event);
    const { pointerId, client } = sample;
    const isKept = router.screen(sample, aimed, event.button) && !this.#isCovered(sample);
    const hit = isKept ? { ...NO_HIT, isTaken: true } : aimed;
    const nudge = { x: client.x - event.clientX, y: client.y - event.clientY };
    this.#contacts.set(pointerId, { isTaken: hit.isTaken, nudge });
    // The browser would click a box that has fallen behind, though its widget was not hit.
    const isStray = event.buttons !== 0 && this.#isOnBox(event);
    // Only a native press brings up a phone's keyboard, or the menu with Paste.
    const isNative = this.host.isHit(drawnFieldOwner(event), hit);
    this.#echoes.isNative = isNative;
    this.#echoes.pressed(event, hit.isTaken || isStray, this.#contacts.has(0));
    if (isNative) {
      event.stopPropagation();
    } else if (hit.isTaken) {
      swallow(event);
      // Assistive technology sends presses from pointers that cannot be captured.
      if (event.buttons !== 0) element.setPointerCapture(event.pointerId);
    }
    if (event.button !== 0) return;
    const slop = event.pointerType === 'touch' ? this.#slopAt(sample) : 0;
    if (hit.isTaken && !hit.solid) this.host.pressedBackdrop();
    router.down(sample, hit, Math.max(this.host.dragThreshold(), slop));
  }

  /** Whether it landed on a box, or on what that keeps in its shadow root, such as its text. */
  #isOnBox(event: PointerEvent): boolean {
    const box = this.host.boxOf(event);
    const [target] = eventPath(event);
    return !!box && (target === box || (target as Node).getRootNode() === box.shadowRoot);
  }

  /** In units. */
  #slopAt({ client, stage, pointerId }: PointerSample): number {
    const reach = (x: number): number => {
      const beside = this.#locate({ x: client.x + x, y: client.y }, pointerId);
      return Math.hypot(beside.x - stage.x, beside.y - stage.y);
    };
    // At the edge of a stage in a world, one side is off it.
    return Math.min(reach(TOUCH_SLOP), reach(-TOUCH_SLOP));
  }

  /** Chromium aims a fat touch at a nearby box, and leaves its coordinates where the finger was. */
  #aim(event: PointerEvent): [PointerSample, Hit] {
    const sample = this.#sample(event);
    if (isNativeField(eventPath(event)[0]) && !drawnFieldOwner(event)) return [sample, NO_HIT];
    const hit = this.#hit(sample);
    const box = event.pointerType === 'touch' && !hit.solid ? this.host.boxOf(event) : undefined;
    if (!box) return [sample, hit];
    const { left, top, right, bottom, width, height } = box.getBoundingClientRect();
    const margin = Math.min(width, height) / 4;
    const aimed = this.#sample(event, {
      x: clamp(event.clientX, left + margin, right - margin) - event.clientX,
      y: clamp(event.clientY, top + margin, bottom - margin) - event.clientY,
    });
    const near = this.#hit(aimed);
    return near.solid ? [aimed, near] : [sample, hit];
  }

  #onMove(event: PointerEvent): void {
    const pointerId = idOf(event);
    // The release happened where the page could not see it.
    if (event.buttons === 0 && this.#contacts.has(pointerId)) this.#forget(pointerId);
    const contact = this.#contacts.get(pointerId);
    if (contact?.isTaken) swallow(event);
    // The game's drag has come over a box, which would catch its release.
    if (contact?.isTaken === false && eventPath(event).includes(this.host.element)) {
      this.host.surface.boxes.style.setProperty('--hud-hit', 'none');
    }
    const sample = this.#sample(event);
    // While another button stays down, the main one's release comes as a move.
    const isRelease = event.button === 0 && (event.buttons & 1) === 0;
    this.host.router[isRelease ? 'up' : 'move'](sample, this.#hit(sample));
  }

  #onUp(event: PointerEvent): void {
    const contact = this.#contacts.get(idOf(event));
    if (!contact) return;
    if (contact.isTaken) {
      swallow(event);
      this.#echoes.released(event);
    }
    const sample = this.#sample(event);
    const hit = this.#hit(sample);
    this.#endContact(sample.pointerId);
    this.host.router.up(sample, hit);
    if (event.pointerType === 'touch') this.#forget(sample.pointerId);
  }

  #onWheel(event: WheelEvent): void {
    // With Control held, a wheel zooms the page.
    if (event.ctrlKey) return;
    const hit = this.#hit(this.#sample(event));
    const { a, b } = this.#toClient!;
    const pixels = [1, LINE_PIXELS, innerHeight][event.deltaMode] ?? 1;
    const scale = pixels / Math.hypot(a, b);
    const isTurned = event.shiftKey && event.deltaX === 0;
    const [x, y] = isTurned ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    if (this.host.router.wheel(hit, { x: x * scale, y: y * scale })) swallow(event);
  }

  /** The page may have carried the stage along under a mouse that has not moved. */
  #onScroll({ target }: Event): void {
    if (target instanceof Element && !flatContains(target, this.host.element)) return;
    this.#covered.clear();
    this.refresh(true);
  }

  #forget(pointerId: number): void {
    this.#endContact(pointerId);
    this.#covered.delete(pointerId);
    this.host.router.leave(pointerId);
  }

  #endContact(pointerId: number): void {
    if (!this.#contacts.delete(pointerId) || this.#contacts.size > 0) return;
    this.host.surface.boxes.style.removeProperty('--hud-hit');
  }
}

/** The mouse is 0, whatever the browser calls it, and nothing else is. */
function idOf(event: MouseEvent): number {
  const { pointerType = 'mouse', pointerId } = event as Partial<PointerEvent>;
  if (pointerType === 'mouse') return 0;
  return pointerId === 0 || pointerId === undefined ? -1 : pointerId;
}
