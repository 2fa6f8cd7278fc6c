import type { Position } from '../../core/layout/alignment.js';
import {
  type AutoFlow,
  autoFlowType,
  autoTracksType,
  trackListType,
} from '../../core/layout/grid-types.js';
import { gridArranger } from '../../core/layout/grid.js';
import { alignItemsType } from '../../core/layout/stack-types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { FlowWidget } from '../stack/flow-widget.js';

/**
 * Lays its children out in columns and rows, as CSS grid does.
 *
 * @tag hud-grid
 */
export class HudGrid extends FlowWidget {
  static override styleNames = ['grid'];

  /** The widths of its columns, such as `200 1fr` or `repeat(auto-fill, 64)`. */
  @hudProperty({ type: trackListType, affects: 'layout' }) columns: string | undefined;
  /** The heights of its rows, written like `columns`. */
  @hudProperty({ type: trackListType, affects: 'layout' }) rows: string | undefined;
  /** The widths of the columns that it adds as it fills. `auto` by default. */
  @hudProperty({ type: autoTracksType, affects: 'layout' }) autoColumns: string | undefined;
  /** The heights of the rows that it adds as it fills. `auto` by default. */
  @hudProperty({ type: autoTracksType, affects: 'layout' }) autoRows: string | undefined;
  /** Whether it fills by `row` or by `column`. With `dense`, later children fill earlier holes. */
  @hudProperty({ type: autoFlowType, affects: 'layout', initial: 'row' }) autoFlow!: AutoFlow;
  /** Where the children lie across their columns. They stretch by default. */
  @hudProperty({ type: alignItemsType, affects: 'layout', initial: 'normal' })
  justifyItems!: Position;

  constructor() {
    super();
    this[CORE].node.layout.arranger = gridArranger;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-grid': HudGrid;
  }
}
