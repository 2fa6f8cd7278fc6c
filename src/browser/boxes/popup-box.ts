import { IDENTITY, type Matrix, multiply, translate } from '../../core/geometry/matrix.js';
import { ScrollerBox } from './scroller-box.js';

const COLLAPSED: Matrix = { ...IDENTITY, a: 0, d: 0 };

/** A popup's box. It lies in the browser's top layer, and so is placed in the page's viewport. */
export class PopupBox extends ScrollerBox {
  #toClient: (() => Matrix) | undefined;

  show(toClient: () => Matrix): void {
    this.#toClient = toClient;
    this.element.popover = 'manual';
    if (this.element.isConnected) this.element.togglePopover(true);
    this.write();
  }

  hide(): void {
    this.#toClient = undefined;
    this.element.popover = null;
  }

  override write(): void {
    super.write();
    if (!this.isNew) this.writeExtra('--hud-hit', this.node.lift?.isHittable ? '' : 'none');
  }

  protected override transform(): Matrix {
    const { lift, layout } = this.node;
    if (!lift?.position || !this.#toClient) return COLLAPSED;
    // Of all that its ancestors do to it, only their zoom reaches the top layer.
    const zoom = (this.element as { currentCSSZoom?: number }).currentCSSZoom ?? 1;
    const toBox = multiply({ ...IDENTITY, a: 1 / zoom, d: 1 / zoom }, this.#toClient());
    const { x, y } = lift.position;
    return multiply(translate(toBox, x + layout.x, y + layout.y), super.transform());
  }
}
