import type { Point } from '../../core/geometry/rect.js';
import type { PointerInput } from '../../core/input/processor.js';
import { chainInLayer, contains } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { sourceOf } from '../base/find-widget.js';
import type { HudPointerEvent } from '../events.js';
import type { StageServices } from '../scope/stage-services.js';
import type { Aim, Carrier, Drag } from './drag.js';
import { EdgeScroll } from './edge-scroll.js';

/**
 * Moves a drag with the press that its source has claimed. It goes by the press's events, because a
 * processor that heard pointers would take clicks from the button or the row round the source.
 */
export class PointerCarrier implements Carrier {
  readonly grip: Point;
  readonly #pointerId: number;
  readonly #edges: EdgeScroll;
  #point: Point;
  #drag: Drag | undefined;
  /** Until it has, a `cancel` is that of a widget which lost the press to the source. */
  #hasMoved = false;

  constructor(
    private readonly stage: StageServices,
    { layout }: WidgetNode,
    { pointerId, local, travel, stage: point }: PointerInput,
  ) {
    this.grip = {
      x: (local.x - travel.x) / (layout.width || 1),
      y: (local.y - travel.y) / (layout.height || 1),
    };
    this.#pointerId = pointerId;
    this.#point = point;
    this.#edges = new EdgeScroll(stage.pipeline.animator);
  }

  aim(): Aim {
    const point = this.#point;
    const { observers, solid } = this.stage.input.pointers.hitAt(point);
    if (this.#drag?.isUnderWay) this.#edges.follow(solid, point);
    return { point, candidates: [...observers, ...chainInLayer(solid)] };
  }

  carry(drag: Drag, signal: AbortSignal): void {
    const { element, input } = this.stage;
    const options = { capture: true, signal };
    this.#drag = drag;
    element.addEventListener('hud-pointer', (event) => this.#onPointer(drag, event), options);
    // The stage hears keys only while it has focus, which a press in a passive scene does not give.
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      drag.cancel();
    };
    window.addEventListener('keydown', onKey, options);
    signal.addEventListener('abort', () => {
      this.#edges.stop();
      if (this.#drag) input.pointers.cancel(this.#pointerId);
    });
  }

  #onPointer(drag: Drag, event: HudPointerEvent): void {
    const { phase, pointerId } = event;
    if (pointerId !== this.#pointerId || !contains(drag.source, sourceOf(event))) return;
    if (phase === 'drag' || phase === 'up') {
      this.#hasMoved = true;
      this.#point = event.stage;
      this.stage.update();
    } else if (phase === 'dragend' || (phase === 'cancel' && this.#hasMoved)) {
      // The press is ending by itself.
      this.#drag = undefined;
      if (phase === 'cancel') drag.cancel();
      else drag.release();
    }
  }
}
