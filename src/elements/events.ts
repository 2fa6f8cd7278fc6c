import type { HudError } from '../core/errors.js';
import type { Point } from '../core/geometry/rect.js';
import type { ActionPhase, PointerInput, PointerPhase } from '../core/input/processor.js';

const BUBBLES = { bubbles: true, composed: true };
const CANCELLABLE = { ...BUBBLES, cancelable: true };

/** A mistake in markup or a file. Cancel it to keep it out of the console. */
export class HudErrorEvent extends Event {
  constructor(readonly error: HudError) {
    super('hud-error', CANCELLABLE);
  }
}

/** A pointer's doings on a widget. Cancel it to keep that phase from the control. */
export class HudPointerEvent extends Event {
  readonly phase: PointerPhase;
  /** 0 is the mouse. */
  readonly pointerId: number;
  readonly pointerType: string;
  readonly player: number;
  /** In the page's viewport, in CSS pixels. */
  readonly client: Point;
  /** In the scenes' units. */
  readonly stage: Point;
  /** In the target's own units. */
  readonly local: Point;

  constructor(input: Omit<PointerInput, 'time' | 'travel'>) {
    super('hud-pointer', CANCELLABLE);
    this.phase = input.phase;
    this.pointerId = input.pointerId;
    this.pointerType = input.pointerType;
    this.player = input.player;
    this.client = input.client;
    this.stage = input.stage;
    this.local = input.local;
  }
}

/** An action on its way out along the focus chain. Cancel it to take it. */
export class HudActionEvent extends Event {
  /** The widget that has taken it so far. */
  handledBy: Element | null = null;

  constructor(
    readonly action: string,
    readonly phase: ActionPhase,
    readonly player: number,
    readonly device: string,
  ) {
    super('hud-action', CANCELLABLE);
  }
}

/** A player's focus has come to a widget, or left it. */
export class HudFocusEvent extends Event {
  constructor(
    type: 'hud-focus' | 'hud-blur',
    readonly player: number,
    /** The widget that it came from, or went to. */
    readonly relatedTarget: Element | null,
  ) {
    super(type, BUBBLES);
  }
}

/** A row of a list was chosen, by `accept` or a double click. */
export class HudActivateEvent extends Event {
  constructor(
    readonly item: unknown,
    readonly index: number,
    readonly key: unknown,
    readonly player: number,
  ) {
    super('hud-activate', BUBBLES);
  }
}

/** A scene has shown, is about to close, or has closed. `hud-before-close` can be cancelled. */
export class HudSceneEvent extends Event {
  constructor(
    type: 'hud-show' | 'hud-before-close' | 'hud-close',
    /** What was given to `show` or to `close`. */
    readonly value: unknown,
  ) {
    super(type, type === 'hud-before-close' ? CANCELLABLE : BUBBLES);
  }
}

/** A clip has reached its end. */
export class HudFinishEvent extends Event {
  constructor() {
    super('hud-finish', BUBBLES);
  }
}

/** Says which player caused one of the browser's own kinds of event. */
export function byPlayer<Kind extends Event>(event: Kind, player: number): Kind {
  return Object.assign(event, { player });
}

export function playerOf(event: Event): number {
  return (event as { player?: number }).player ?? 0;
}

/** Fires `input` or `change`, as a native control would. */
export function fireValueEvent(target: Element, type: 'input' | 'change', player: number): void {
  target.dispatchEvent(byPlayer(new Event(type, BUBBLES), player));
}

/** Fires the DOM's `click`. One that no pointer made has no position and a `detail` of 0. */
export function fireClick(target: Element, player: number, pointer?: PointerInput): void {
  const event = new PointerEvent('click', {
    ...CANCELLABLE,
    ...pointer?.modifiers,
    view: window,
    detail: pointer ? 1 : 0,
    clientX: pointer?.client.x ?? 0,
    clientY: pointer?.client.y ?? 0,
    pointerId: pointer?.pointerId ?? -1,
    pointerType: pointer?.pointerType ?? '',
  });
  target.dispatchEvent(byPlayer(event, player));
}

declare global {
  interface GlobalEventHandlersEventMap {
    'hud-error': HudErrorEvent;
    'hud-pointer': HudPointerEvent;
    'hud-action': HudActionEvent;
    'hud-focus': HudFocusEvent;
    'hud-blur': HudFocusEvent;
    'hud-activate': HudActivateEvent;
    'hud-show': HudSceneEvent;
    'hud-before-close': HudSceneEvent;
    'hud-close': HudSceneEvent;
    'hud-finish': HudFinishEvent;
  }
}
