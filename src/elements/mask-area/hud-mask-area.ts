import type { CSSResultGroup } from 'lit';
import { boxStyles, maskStyles } from '../base/box-styles.js';
import { CORE } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';

/**
 * Clips what is inside it, for drawing and for presses alike. `radius="50%"` makes a circle.
 *
 * @tag hud-mask-area
 */
export class HudMaskArea extends HudWidget {
  static override styleNames = ['mask-area'];
  static override styles: CSSResultGroup = [boxStyles, maskStyles];

  constructor() {
    super();
    this[CORE].node.clipsChildren = true;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-mask-area': HudMaskArea;
  }
}
