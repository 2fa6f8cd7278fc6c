import { hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';

/**
 * A container with a look. While it draws a background, it keeps presses from the game.
 *
 * @tag hud-panel
 */
export class HudPanel extends HudWidget {
  static override styleNames = ['panel'];

  /** Lets presses through to whatever is behind it. */
  @hudProperty({ type: Boolean, affects: 'style' }) passThrough!: boolean;

  protected override get takesPresses(): boolean {
    const { background, image } = this.resolveLook();
    return !!(background ?? image) && !this.passThrough;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-panel': HudPanel;
  }
}
