import type { CSSResultGroup } from 'lit';
import { largestScale } from '../../core/geometry/matrix.js';
import type { Point } from '../../core/geometry/rect.js';
import { clamp } from '../../core/support/basics.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { CORE } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import { popupStyles } from '../popup/popup-styles.js';
import { Popup, POPUP_LEVELS } from '../popup/popup.js';
import { register } from '../register.js';
import { HudDragCopy } from './hud-drag-copy.js';

/**
 * What follows a drag: a copy of its source, upright, and as large as that was drawn.
 *
 * @internal
 */
export class HudDragPicture extends HudWidget {
  static override styleNames = ['drag-picture'];
  static override styles: CSSResultGroup = popupStyles;

  readonly popup = new Popup(this, { level: POPUP_LEVELS.drag, borrowsScope: true });

  static of(source: WidgetNode): HudDragPicture {
    register('hud-drag-picture', HudDragPicture);
    register('hud-drag-copy', HudDragCopy);
    const { pose, layout, look, scene } = source;
    const scale = largestScale(pose.matrix) / largestScale(scene!.pipeline.rootPose.matrix);
    const size = { width: layout.width * scale, height: layout.height * scale };
    const picture = Object.assign(new HudDragPicture(), size, { ariaHidden: 'true' });
    if (look.radius !== 0) picture.radius = look.radius;
    picture.append(Object.assign(HudDragCopy.of(source), { scale, anchor: 'center' }));
    picture.popup.borrow(source);
    return picture;
  }

  /** Puts a point of it, given in shares of its size, on a point of the stage, but keeps it all there. */
  hang(grip: Point, point: Point): void {
    const { layout, scene } = this[CORE].node;
    const room = scene?.pipeline.viewport?.sceneSize;
    if (!room) return;
    const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
      const spare = room[side] - layout[side];
      const wanted = point[axis] - grip[axis] * layout[side];
      return clamp(wanted, Math.min(0, spare), Math.max(0, spare));
    };
    this.popup.moveTo({ x: along('x', 'width'), y: along('y', 'height') });
  }
}
