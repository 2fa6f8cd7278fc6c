import { parseEasing } from '../../core/animation/easing.js';
import { grammarType, nonNegativeType } from '../../core/values/types.js';
import { hudProperty } from '../base/declarations.js';
import { unreadType } from '../base/widget-types.js';
import { ClipPart } from './clip-part.js';

/**
 * The value that a track's property has at one moment, or an event to fire then.
 *
 * @tag hud-key
 */
export class HudKey extends ClipPart {
  /** Milliseconds from the start of the clip. */
  @hudProperty({ type: nonNegativeType, initial: 0 }) at!: number;
  /** The value, written as the property's attribute would be. Without one, its rest value. */
  @hudProperty({ type: unreadType }) value: unknown;
  /** A CSS easing or a spring, for the way from this key to the next. */
  @hudProperty({ type: grammarType(parseEasing), initial: 'linear' }) easing!: string;
  /** The name of an event that the clip fires when it plays past this key. Its `detail` is `value`. */
  @hudProperty() event: string | undefined;

  /** @internal */
  protected override get wantedParent(): string | undefined {
    const parent = this.parentElement?.localName;
    return parent === 'hud-track' || (parent === 'hud-clip' && this.event)
      ? undefined
      : 'hud-track';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-key': HudKey;
  }
}
