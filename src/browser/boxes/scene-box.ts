import { type Matrix, multiply } from '../../core/geometry/matrix.js';
import { WidgetBox } from './widget-box.js';

/** A scene's box turns units into the stage's CSS pixels, for all the boxes inside it. */
export class SceneBox extends WidgetBox {
  protected override get takesPresses(): boolean {
    return super.takesPresses || !!this.node.scene?.values.modal;
  }

  override write(): void {
    super.write();
    const { scene } = this.node;
    if (scene) this.writeExtra('--hud-layer', String(scene.pipeline.scenes.all.indexOf(scene)));
  }

  protected override transform(): Matrix {
    const { viewport } = this.node.scene!.pipeline;
    if (!viewport) return super.transform();
    const { scale, origin } = viewport;
    return multiply(
      { a: scale, b: 0, c: 0, d: scale, e: origin.x, f: origin.y },
      super.transform(),
    );
  }
}
