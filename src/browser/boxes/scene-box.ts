import { type Matrix, multiply, scaling } from '../../core/geometry/matrix.js';
import { WidgetBox } from './widget-box.js';

/** A scene's box turns units into the stage's CSS pixels, for all the boxes inside it. */
export class SceneBox extends WidgetBox {
  #wasOff = false;

  override get isOutdated(): boolean {
    return super.isOutdated || this.#wasOff !== this.#isOff;
  }

  /** Nothing in it is hit, so none of its boxes may catch a press. */
  get #isOff(): boolean {
    return this.node.values.opacity <= 0 || !!this.node.scene?.isLeaving;
  }

  protected override get takesPresses(): boolean {
    return super.takesPresses || !!this.node.scene?.values.modal;
  }

  override write(): void {
    super.write();
    const { scene } = this.node;
    if (!scene) return;
    this.#wasOff = this.#isOff;
    this.writeExtra('--hud-layer', String(scene.pipeline.scenes.all.indexOf(scene)));
    this.writeExtra('--hud-hit', this.#wasOff ? 'none' : '');
  }

  protected override transform(): Matrix {
    const { viewport } = this.node.scene!.pipeline;
    if (!viewport) return super.transform();
    const { scale, origin } = viewport;
    return multiply(scaling(scale, origin.x, origin.y), super.transform());
  }
}
