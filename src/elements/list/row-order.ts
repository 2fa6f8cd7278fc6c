import type { Box } from '../../browser/boxes/box-sync.js';
import type { WidgetCore } from '../base/widget-core.js';

/**
 * Decides when a list's rows are put in order in the document. Moving one has the browser style and
 * lay out the page, so while a list keeps scrolling that waits, as its boxes do.
 */
export class RowOrder implements Box {
  readonly isNew = false;
  #isDue = false;

  constructor(
    private readonly core: WidgetCore,
    private readonly onDue: () => void,
  ) {}

  /** Whether the rows may stay as they are for now. */
  canWait(): boolean {
    const wasDue = this.#isDue;
    this.#isDue = false;
    const { stage } = this.core.scope;
    // A game that calls `tick` is promised the whole frame by the time that returns.
    return !wasDue && stage?.element.clock === 'auto' && stage.boxes.isBehind;
  }

  /** Has `onDue` called when the boxes are next written. */
  wait(): void {
    this.core.scope.stage?.boxes.changed(this);
  }

  write(): void {
    this.#isDue = true;
    this.onDue();
  }
}
