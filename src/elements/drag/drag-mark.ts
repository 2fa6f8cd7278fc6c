import type { Painter } from '../../core/paint/painter.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { coreOf } from '../base/widget-core.js';

/** The state that a widget is in because of the drags on its stage. */
export type DragState = 'drag-ready' | 'dragging' | 'drop-ready' | 'drop-over' | 'drop-refused';

const DRAGGING_OPACITY = 0.4;

/** Shows one widget's part in a drag, whatever kind of widget it is. */
export class DragMark {
  #state: DragState | undefined;

  constructor(private readonly node: WidgetNode) {}

  show(state: DragState | undefined): void {
    const last = this.#state;
    if (state === last) return;
    const { node } = this;
    const core = coreOf(node);
    this.#state = state;
    if (last) node.setState(last, false);
    if (state) node.setState(state, true);
    core.decorate = state && ((painter) => this.#paint(painter, state));
    node.invalidate('paint');
    const opacity = state === 'dragging' ? node.values.opacity * this.#fade : undefined;
    core.setAnimated(core.declaration('opacity'), this, opacity);
  }

  get #fade(): number {
    const token = parseFloat(this.node.client.skin.token('dragging-opacity') ?? '');
    return Number.isNaN(token) ? DRAGGING_OPACITY : token;
  }

  /** It lies over the widget's children and art, where a border of its own look would not show. */
  #paint(painter: Painter, state: DragState): void {
    const look = this.node.client.skin.look({ styles: ['drag-mark'], states: [state] });
    const { radius } = painter.look;
    painter.box(painter.bounds, radius === 0 ? look : { ...look, radius });
  }
}
