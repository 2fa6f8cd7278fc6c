import type { Distribution, Position } from '../../core/layout/alignment.js';
import type { Gap } from '../../core/layout/flow.js';
import {
  alignContentType,
  alignItemsType,
  gapType,
  justifyContentType,
  paddingType,
} from '../../core/layout/stack-types.js';
import { hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';

/** The properties that stacks and grids share. */
export abstract class FlowWidget extends HudWidget {
  /** The room between children: one length, or one for rows and one for columns. */
  @hudProperty({ type: gapType, affects: 'layout', initial: 0 }) gap!: Gap;
  /** One to four lengths inside its sides. Its style's by default. */
  @hudProperty({ type: paddingType, affects: 'layout' }) padding: string | undefined;
  /** How the children of a stack's line, or a grid's columns, share the room along them. */
  @hudProperty({ type: justifyContentType, affects: 'layout', initial: 'normal' })
  justifyContent!: Distribution;
  /** Where the children lie across a stack's line or a grid's row. They stretch by default. */
  @hudProperty({ type: alignItemsType, affects: 'layout', initial: 'normal' })
  alignItems!: Position;
  /** How a stack's wrapped lines, or a grid's rows, share the room across them. */
  @hudProperty({ type: alignContentType, affects: 'layout', initial: 'normal' })
  alignContent!: Distribution;
}
