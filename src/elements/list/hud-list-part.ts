import type { CSSResultGroup } from 'lit';
import { boxStyles, maskStyles } from '../base/box-styles.js';
import { HudWidget } from '../base/hud-widget.js';

/**
 * The header or the body of a list, in the list's shadow root.
 *
 * @internal
 */
export class HudListPart extends HudWidget {
  static override styles: CSSResultGroup = [boxStyles, maskStyles];

  onResized: (() => void) | undefined;
  onChildrenChanged: (() => void) | undefined;

  protected override resized(): void {
    this.onResized?.();
  }

  protected override childrenChanged(): void {
    this.onChildrenChanged?.();
  }
}
