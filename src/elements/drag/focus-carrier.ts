import type { Point } from '../../core/geometry/rect.js';
import { isFocusable } from '../../core/input/focus-order.js';
import type { SeenPress } from '../../core/input/pointer-router.js';
import { hasPointerProcessor } from '../../core/input/press.js';
import { chainInLayer, closest, findIn } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { coreOf } from '../base/widget-core.js';
import type { HudActionEvent } from '../events.js';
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

/** The widgets that a focused one stands for: those inside it, unless it scrolls, then those round it. */
export function reachedFrom(focused: WidgetNode): WidgetNode[] {
  const spot = spotOf(focused);
  return [...shownIn(spot), ...chainInLayer(spot)];
}

/** Whether focus can come to no widget that stands for this one. */
export function needsOwnFocus(node: WidgetNode): boolean {
  const standsForInside = (outer: WidgetNode): boolean =>
    outer.client.styleNames.includes('list-row')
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

  constructor(
    private readonly stage: StageServices,
    { layout, rtl }: WidgetNode,
    private readonly player: number,
  ) {
    const share = (length: number): number => Math.min(0.5, STAND_OFF / length);
    this.grip = { x: 0.5 + (rtl ? 1 : -1) * share(layout.width), y: 0.5 + share(layout.height) };
  }

  aim(): Aim | undefined {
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

    // A screen reader that is browsing sends Enter as a press on what it has focused.
    const onPress = ({ player, under }: SeenPress): boolean => {
      if (player !== this.player) return false;
      const isOnTarget = drag.canDrop && chainInLayer(under.solid).includes(drag.target!);
      if (isOnTarget) drag.release();
      else drag.cancel();
      return isOnTarget;
    };
    input.pointers.watchers.add(onPress);
    signal.addEventListener('abort', () => input.pointers.watchers.delete(onPress));
  }
}
