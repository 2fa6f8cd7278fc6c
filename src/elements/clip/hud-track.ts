import { nonNegativeType } from '../../core/values/types.js';
import { hudProperty } from '../base/declarations.js';
import { ClipPart } from './clip-part.js';

/**
 * Animates one property of one widget, or of several.
 *
 * @tag hud-track
 * @slot - Its keys, in any order.
 */
export class HudTrack extends ClipPart {
  /** The id of the widget, or several with spaces between. The clip's parent by default. */
  @hudProperty() target: string | undefined;
  /** A property of that widget, by its own name or its attribute's. */
  @hudProperty() property: string | undefined;
  /** Its values are added to the rest pose. Those of `scale`, `opacity` and colours multiply it. */
  @hudProperty({ type: Boolean }) relative!: boolean;
  /** With several targets, the milliseconds by which each follows the one before. */
  @hudProperty({ type: nonNegativeType, initial: 0 }) stagger!: number;

  /** @internal */
  protected override get wantedParent(): string | undefined {
    return this.parentElement?.localName === 'hud-clip' ? undefined : 'hud-clip';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-track': HudTrack;
  }
}
