import type { Point, Rect } from '../geometry/rect.js';
import type { WidgetNode } from '../tree/node.js';

export type PointerPhase =
  'enter' | 'exit' | 'down' | 'dragstart' | 'drag' | 'up' | 'click' | 'dragend' | 'cancel';

/** A pointer at one moment. */
export interface PointerSample {
  /** 0 is the mouse. */
  readonly pointerId: number;
  readonly pointerType: string;
  /** In the page's viewport, in CSS pixels. */
  readonly client: Point;
  /** In the scenes' units. */
  readonly stage: Point;
  /** Milliseconds, for working out speeds. */
  readonly time: number;
  /** The modifier keys that are down. */
  readonly modifiers?: Readonly<Record<'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey', boolean>>;
}

export interface PointerInput extends PointerSample {
  readonly phase: PointerPhase;
  readonly player: number;
  /** In the receiving widget's own units. */
  readonly local: Point;
  /** How far it is from where the press began, in those units. */
  readonly travel: Point;
}

export type ActionPhase = 'press' | 'repeat' | 'release';

export interface ActionInput {
  /** The name under which the processor subscribed. */
  readonly action: string;
  readonly phase: ActionPhase;
  readonly player: number;
  readonly device: string;
}

/** How a widget reacts to input. Only widgets that have one get any. */
export interface InputProcessor {
  /** The actions that it may take. `key:Home` names a key by its `KeyboardEvent.code`. */
  readonly actions?: readonly string[];
  /** Whether it is offered its actions even when its widget is not on the focus chain. */
  readonly global?: boolean;
  /** @internal Whether it goes before the widget's event listeners instead of after them. */
  readonly early?: boolean;
  /** Whether what it handles goes on to those after it. */
  readonly passOn?: boolean;
  /** @internal Whether its widget takes focus when `focusable` is not set. */
  readonly takesFocus?: boolean;
  /** @internal A finger focuses its widget only by a tap, so scrolling from it raises no keyboard. */
  readonly waitsForTap?: boolean;
  /** Returns whether it took the action. Whoever takes a press also gets its release. */
  onAction?(input: ActionInput): boolean;
  /**
   * Is offered the left stick along the focus chain, in each frame that it is off its centre.
   * Returns whether it took it. A stick that is taken presses no direction.
   */
  onStick?(input: Point & { readonly player: number }): boolean;

  /**
   * Whether presses stop at its widget even without `onPointer`. A control round it still acts.
   * @internal
   */
  readonly isSolid?: boolean;
  /** Hears presses on its widget, and on those inside that have no such processor. */
  onPointer?(input: PointerInput): void;
  /** Hears a pointer that holds nothing move over its widget, or over one inside it. */
  onHover?(input: Omit<PointerInput, 'phase' | 'travel'>): void;
  /**
   * Whether its widget draws something over its children at a point, and takes presses there.
   * @internal
   */
  coversPoint?(local: Point): boolean;
  /** Whether a press inside its widget is that widget's from the start, and ends in no click. */
  catchesPress?(): boolean;
  /** Asked, innermost widget first, once a press has moved. The first to say yes owns the press. */
  claimsDrag?(input: PointerInput): boolean;
  /**
   * Takes a wheel's turn in units, innermost widget first. Returns whether it used it. What has two
   * axes, as a stick does, never means sideways by up and down.
   */
  onWheel?(delta: Point, hasTwoAxes?: boolean): boolean;
  /** @internal Scrolls part of its widget's content into view, because focus has moved there. */
  reveal?(rect: Rect): void;
}

/** Asks a widget's processors until one says yes. One that throws is reported, and says no. */
export function askProcessors(
  { processors, client }: WidgetNode,
  member: keyof InputProcessor,
  ask: (processor: InputProcessor) => boolean | undefined,
): boolean {
  return processors.some(
    (processor) => member in processor && client.attempt(`${member}()`, () => ask(processor)),
  );
}
