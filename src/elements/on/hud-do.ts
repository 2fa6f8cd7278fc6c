import { nonNegativeType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { misplaced } from '../base/error-reporter.js';
import { HudElement } from '../base/hud-element.js';
import { unreadType } from '../base/widget-types.js';
import { commandType } from '../commands/commands.js';
import { conditionType } from './condition.js';

/**
 * One step of a `<hud-on>`.
 *
 * @tag hud-do
 */
export class HudDo extends HudElement {
  /** `show`, `close`, `set`, `play` and so on, or a `--command` of your own. */
  @hudProperty({ type: commandType }) command: string | undefined;
  /** An id; for `set`, a store and a path. By default, what the `<hud-on>` listens on. */
  @hudProperty() target: string | undefined;
  /** The command's value: JSON, or else text. */
  @hudProperty({ type: unreadType }) value: unknown;
  /** The step is skipped unless this holds, after its delay. It is written like a binding. */
  @hudProperty({ type: conditionType }) if: string | undefined;
  /** Milliseconds of the stage's clock before the step runs. Without a command, it is a pause. */
  @hudProperty({ type: nonNegativeType, initial: 0 }) delay!: number;
  /** The next step waits for what this one starts: a clip, an exit, or a scene until it closes. */
  @hudProperty({ type: Boolean }) wait!: boolean;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.isConnected && this.parentElement?.localName !== 'hud-on')
      this[CORE].report(misplaced('a <hud-on>'));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-do': HudDo;
  }
}
