import type { Gap } from '../../core/layout/flow.js';
import {
  alignContentType,
  alignItemsType,
  directionType,
  gapType,
  justifyContentType,
  paddingType,
  type StackDirection,
  type Wrap,
  wrapType,
} from '../../core/layout/stack-types.js';
import { stackArranger } from '../../core/layout/stack.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';

/**
 * Lays its children out in a column or a row, as CSS flexbox does.
 *
 * @tag hud-stack
 */
export class HudStack extends HudWidget {
  static override styleNames = ['stack'];

  /** `column`, `row`, or their `-reverse`. */
  @hudProperty({ type: directionType, affects: 'layout', initial: 'column' })
  direction!: StackDirection;
  /** The room between children: one length, or one for rows and one for columns. */
  @hudProperty({ type: gapType, affects: 'layout', initial: 0 }) gap!: Gap;
  /** One to four lengths inside its sides. Its style's by default. */
  @hudProperty({ type: paddingType, affects: 'layout' }) padding: string | undefined;
  /** Starts a new line when one is full. `reverse` stacks the lines the other way. */
  @hudProperty({ type: wrapType, affects: 'layout', initial: false }) wrap!: Wrap;
  /** How the children share the room along a line. */
  @hudProperty({ type: justifyContentType, affects: 'layout', initial: 'normal' })
  justifyContent!: string;
  /** Where the children lie across a line. They stretch by default. */
  @hudProperty({ type: alignItemsType, affects: 'layout', initial: 'normal' }) alignItems!: string;
  /** How wrapped lines share the room across them. */
  @hudProperty({ type: alignContentType, affects: 'layout', initial: 'normal' })
  alignContent!: string;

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
