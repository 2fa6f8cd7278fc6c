import { swallow } from '../../browser/input/native-events.js';
import type { Point } from '../../core/geometry/rect.js';
import { isFocusable } from '../../core/input/focus-order.js';
import type { SeenPress } from '../../core/input/pointer-router.js';
import { hasPointerProcessor } from '../../core/input/press.js';
import { chainInLayer, closest, findIn } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { sourceOf } from '../base/find-widget.js';
import { coreOf } from '../base/widget-core.js';
import { type HudActionEvent, playerOf } from '../events.js';
import type { StageServices } from '../scope/stage-services.js';
import type { Aim, Carrier, Drag } from './drag.js';
import { scrollerOf } from './edge-scroll.js';
import { middleOf } from './units.js';

/** How far the picture stands off what has focus, in units, so that both can be seen. */
const STAND_OFF = 22;

/** What a focused widget points at. A list keeps focus itself, on behalf of its current row. */
function spotOf(focused: WidgetNode): WidgetNode {
  const isCurrent = ({ states }: WidgetNode): boolean => states.includes('current');
  return (scrollerOf(focused) ? findIn(focused, isCurrent) : undefined) ?? focused;
}

function shownIn(node: WidgetNode): WidgetNode[] {
  if (node.values.hidden || node.lift) return [];
  return scrollerOf(node) ? [node] : [node, ...node.children.flatMap(shownIn)];
}

/** The widgets that one stands for: those inside it, unless it scrolls, then those round it. */
function around(node: WidgetNode): WidgetNode[] {
  return [...shownIn(node), ...chainInLayer(node)];
}

function isRow({ client }: WidgetNode): boolean {
  return client.styleNames.includes('list-row');
}

export function reachedFrom(focused: WidgetNode): WidgetNode[] {
  return around(spotOf(focused));
}

/**
 * The widgets that a click on one may pick up. A control keeps its clicks, and a list's row keeps
 * the one that selects it.
 */
export function liftableByClickOn(node: WidgetNode): WidgetNode[] {
  const actor = closest(node, hasPointerProcessor);
  const isKept =
    actor && !scrollerOf(actor) && !(isRow(actor) && actor.states.includes('selected'));
  return isKept ? [] : around(node);
}

/** Whether focus can come to no widget that stands for this one. */
export function needsOwnFocus(node: WidgetNode): boolean {
  const standsForInside = (outer: WidgetNode): boolean =>
    isRow(outer)
      ? hasPointerProcessor(outer)
      : !!outer.parent &&
        !scrollerOf(outer) &&
        (outer.values.focusable ?? coreOf(outer).element.takesFocus);
  return (
    !closest(node.parent, standsForInside) &&
    !node.children.some((child) => findIn(child, isFocusable))
  );
}

/** Moves a drag with a player's focus, from one `grab` to the next. */
export class FocusCarrier implements Carrier {
  readonly grip: Point;
  /** While a press or a click is being answered, what that points at outranks focus. */
  #pointed: Aim | undefined;

  constructor(
    private readonly stage: StageServices,
    { layout, rtl }: WidgetNode,
    private readonly player: number,
  ) {
    const share = (length: number): number => Math.min(0.5, STAND_OFF / length);
    this.grip = { x: 0.5 + (rtl ? 1 : -1) * share(layout.width), y: 0.5 + share(layout.height) };
  }

  aim(): Aim | undefined {
    if (this.#pointed) return this.#pointed;
    const { input, pipeline } = this.stage;
    const focused = input.focusing.director.focusOf(this.player);
    if (!focused) return undefined;
    return { point: middleOf(spotOf(focused), pipeline), candidates: reachedFrom(focused) };
  }

  /** Where it cannot be dropped it stays in hand, but on its own source it is put back. */
  carry(drag: Drag, signal: AbortSignal): void {
    const { element, input } = this.stage;
    const onAction = (event: HudActionEvent): void => {
      const { action, phase, player } = event;
      if (player !== this.player || phase === 'release') return;
      if (!['grab', 'accept', 'context'].includes(action)) return;
      event.preventDefault();
      if (phase === 'repeat' || action === 'context') return;
      if (drag.canDrop) drag.release();
      else if (this.aim()?.candidates.includes(drag.source)) drag.cancel();
    };
    element.addEventListener('hud-action', onAction, { capture: true, signal });

    // A screen reader sends a press, or only a click, to what it is reading. That may not have focus.
    const onPress = ({ player, under, sample }: SeenPress): boolean =>
      player === this.player &&
      this.#dropAt(drag, { point: sample.stage, candidates: chainInLayer(under.solid) });
    const onClick = (click: MouseEvent): void => {
      const node = sourceOf(click);
      if (!node || click.detail > 0 || playerOf(click) !== this.player) return;
      const aim = { point: middleOf(node, this.stage.pipeline), candidates: around(node) };
      if (
        aim.candidates.some((place) => place === drag.source || drag.suits(place)) &&
        this.#dropAt(drag, aim)
      )
        swallow(click);
    };
    element.addEventListener('click', onClick, { capture: true, signal });
    input.pointers.watchers.add(onPress);
    signal.addEventListener('abort', () => input.pointers.watchers.delete(onPress));
  }

  /** A target that refuses leaves it in hand. Returns whether the place was a target or the source. */
  #dropAt(drag: Drag, aim: Aim): boolean {
    this.#pointed = aim;
    this.stage.update();
    const { target } = drag;
    if (drag.canDrop) drag.release();
    else if (!target) drag.cancel();
    this.#pointed = undefined;
    return !!target || aim.candidates.includes(drag.source);
  }
}
