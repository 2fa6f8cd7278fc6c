import { parseEasing } from '../../core/animation/easing.js';
import { grammarType, nonNegativeType } from '../../core/values/types.js';
import { hudProperty } from '../base/declarations.js';
import { unreadType } from '../base/widget-types.js';
import { ClipPart } from './clip-part.js';

/**
 * The value that a track's property has at one moment.
 *
 * @tag hud-key
 */
export class HudKey extends ClipPart {
  /** Milliseconds from the start of the clip. */
  @hudProperty({ type: nonNegativeType, initial: 0 }) at!: number;
  /** The value, written as the property's attribute would be. */
  @hudProperty({ type: unreadType }) value: unknown;
  /** A CSS easing, for the way from this key to the next. */
  @hudProperty({ type: grammarType(parseEasing), initial: 'linear' }) easing!: string;

  /** @internal */
  protected override get parentTag(): string {
    return 'hud-track';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-key': HudKey;
  }
}
