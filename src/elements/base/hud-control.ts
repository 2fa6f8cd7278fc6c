import { keywordType } from '../../core/values/types.js';
import { fireValueEvent } from '../events.js';
import { CORE, hudProperty } from './declarations.js';
import { HudWidget } from './hud-widget.js';

/**
 * The base of widgets whose value the user edits.
 *
 * @fires input - The user changed its value.
 * @fires change - The user finished changing its value.
 */
export class HudControl extends HudWidget {
  /** When an edit goes to the bound store: on each `input`, or only on `change`. */
  @hudProperty({ type: keywordType(['input', 'change']), affects: 'none', initial: 'input' })
  writeOn!: 'input' | 'change';

  protected override get takesFocus(): boolean {
    return true;
  }

  /** Gives a property the user's value, and fires `input`. */
  protected editValue(name: string, value: unknown, player: number): void {
    this[CORE].edit(name, value, this.writeOn === 'input');
    fireValueEvent(this, 'input', player);
  }

  /** Ends an edit, and fires `change`. */
  protected commitValue(name: string, value: unknown, player: number): void {
    if (this.writeOn === 'change') this[CORE].edit(name, value, true);
    fireValueEvent(this, 'change', player);
  }
}
