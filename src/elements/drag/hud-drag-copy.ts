import { NO_COMMANDS } from '../../core/paint/draw-item.js';
import type { Painter } from '../../core/paint/painter.js';
import { PAINT_DIRT } from '../../core/tree/dirt.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { repaint } from '../../core/tree/painting.js';
import { inDrawOrder } from '../../core/tree/spatial-index.js';
import { CORE } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';

/**
 * Draws what another widget drew at one moment. It has no bindings and no behaviour, so it stays as it
 * is when that widget changes or scrolls out of view.
 *
 * @internal
 */
export class HudDragCopy extends HudWidget {
  #under = NO_COMMANDS;
  #over = NO_COMMANDS;

  /** A copy of a widget and all inside it, without the widget's own place and transform. */
  static of(original: WidgetNode): HudDragCopy {
    // Input may come twice between two frames.
    if (original.dirt & PAINT_DIRT) repaint(original);
    const { layout, look, values, clipsChildren, scroll } = original;
    const copy = Object.assign(new HudDragCopy(), { width: layout.width, height: layout.height });
    Object.assign(copy, { dir: 'ltr', radius: look.radius, tint: values.tint });
    Object.assign(copy[CORE].node, { clipsChildren, scroll });
    copy.#under = original.item.commands;
    copy.#over = original.overlay?.commands ?? NO_COMMANDS;
    for (const child of inDrawOrder(original)) {
      const { hidden, translateX, translateY, rotation, scale, pivot, opacity } = child.values;
      const { x, y } = child.layout;
      const pose = { x, y, translateX, translateY, rotation, scale, pivot, opacity };
      if (!hidden) copy.append(Object.assign(HudDragCopy.of(child), pose));
    }
    return copy;
  }

  protected override paint({ commands }: Painter): void {
    commands.push(...this.#under);
  }

  protected override paintOver({ commands }: Painter): void {
    commands.push(...this.#over);
  }
}
