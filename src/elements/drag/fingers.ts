import type { PointerInput } from '../../core/input/processor.js';
import { chainInLayer } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { watchLongPresses } from '../popup/long-press.js';
import type { HudPointerEvent } from '../events.js';
import type { StageServices } from '../scope/stage-services.js';
import { scrollerOf } from './edge-scroll.js';
import { isSource } from './groups.js';

/** Shorter than the long press of a tooltip or a menu. */
const HOLD_MS = 250;

/** Tells a finger or a pen that means to drag from one that means to scroll. */
export class Fingers {
  /** The source that each pointer has been held still on. */
  readonly #held = new Map<number, WidgetNode>();

  constructor(
    private readonly stage: StageServices,
    private readonly changed: () => void,
  ) {}

  listen(signal: AbortSignal): void {
    const { stage } = this;
    watchLongPresses(stage, signal, (node, { pointerId }) => {
      const source = chainInLayer(node).find(isSource);
      const held = (): void => {
        this.#held.set(pointerId, source!);
        this.changed();
      };
      return source && { durationMs: HOLD_MS, held };
    });
    const onPointer = ({ phase, pointerId }: HudPointerEvent): void => {
      const isHover = phase === 'enter' || phase === 'exit';
      if (!isHover && this.#held.delete(pointerId)) this.changed();
    };
    stage.element.addEventListener('hud-pointer', onPointer, { capture: true, signal });
    signal.addEventListener('abort', () => this.#held.clear());
  }

  holds(node: WidgetNode): boolean {
    return [...this.#held.values()].includes(node);
  }

  /** It drags once it has been held, or if it goes a way that no view round it scrolls. */
  meansToDrag(source: WidgetNode, { pointerId, pointerType, travel }: PointerInput): boolean {
    if (pointerType === 'mouse' || this.#held.get(pointerId) === source) return true;
    const isSideways = Math.abs(travel.x) > Math.abs(travel.y);
    const steps = [1, -1].map((step) => (isSideways ? { x: step, y: 0 } : { x: 0, y: step }));
    return !chainInLayer(source).some((view) =>
      steps.some((step) => scrollerOf(view)?.destination(step)),
    );
  }
}
