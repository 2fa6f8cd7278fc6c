import {
  directionType,
  type StackDirection,
  type Wrap,
  wrapType,
} from '../../core/layout/stack-types.js';
import { stackArranger } from '../../core/layout/stack.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { FlowWidget } from './flow-widget.js';

/**
 * Lays its children out in a column or a row, as CSS flexbox does.
 *
 * @tag hud-stack
 */
export class HudStack extends FlowWidget {
  static override styleNames = ['stack'];

  /** `column`, `row`, or their `-reverse`. */
  @hudProperty({ type: directionType, affects: 'layout', initial: 'column' })
  direction!: StackDirection;
  /** Starts a new line when one is full. `reverse` stacks the lines the other way. */
  @hudProperty({ type: wrapType, affects: 'layout', initial: false }) wrap!: Wrap;

  constructor() {
    super();
    this[CORE].node.layout.arranger = stackArranger;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-stack': HudStack;
  }
}
