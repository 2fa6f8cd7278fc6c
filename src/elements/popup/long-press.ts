import { Countdown } from '../../core/animation/countdown.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { sourceOf } from '../base/find-widget.js';
import type { HudPointerEvent } from '../events.js';
import type { StageServices } from '../scope/stage-services.js';

export const LONG_PRESS_MS = 500;

/** What to do about a press, if it is held still for so long. */
export interface Hold {
  readonly durationMs: number;
  held(): void;
}

/** Times each press of a finger or a pen by the stage's clock, until it moves or ends. */
export function watchLongPresses(
  stage: StageServices,
  signal: AbortSignal,
  pressed: (node: WidgetNode | undefined, down: HudPointerEvent) => Hold | undefined,
): void {
  const waiting = new Map<number, Countdown>();
  const onPointer = (event: HudPointerEvent): void => {
    const { phase, pointerId, pointerType } = event;
    if (pointerType === 'mouse' || phase === 'enter' || phase === 'exit') return;
    const hold = phase === 'down' ? pressed(sourceOf(event), event) : undefined;
    if (phase === 'down' && !hold) return;
    waiting.get(pointerId)?.stop();
    waiting.delete(pointerId);
    if (!hold) return;
    const countdown = new Countdown(stage.pipeline.animator);
    waiting.set(pointerId, countdown);
    countdown.start(hold.durationMs, () => hold.held());
  };
  stage.element.addEventListener('hud-pointer', onPointer, { capture: true, signal });
  signal.addEventListener('abort', () => waiting.forEach((countdown) => countdown.stop()));
}
