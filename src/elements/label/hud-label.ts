import { TextWidget } from '../text/text-widget.js';

/**
 * Shows text. Only `markup` is parsed: `text`, content and store values always show as they are.
 *
 * @tag hud-label
 */
export class HudLabel extends TextWidget {
  static override styleNames = ['label'];
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-label': HudLabel;
  }
}
