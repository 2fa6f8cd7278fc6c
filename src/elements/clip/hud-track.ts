import { hudProperty } from '../base/declarations.js';
import { ClipPart } from './clip-part.js';

/**
 * Animates one property of one widget.
 *
 * @tag hud-track
 * @slot - Its keys, in any order.
 */
export class HudTrack extends ClipPart {
  /** The id of the widget. The clip's parent by default. */
  @hudProperty() target: string | undefined;
  /** A property of that widget, by its own name or its attribute's. */
  @hudProperty() property: string | undefined;

  /** @internal */
  protected override get parentTag(): string {
    return 'hud-clip';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-track': HudTrack;
  }
}
