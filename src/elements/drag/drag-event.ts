import type { Point } from '../../core/geometry/rect.js';

export type DragEventType = 'hud-dragstart' | 'hud-dragover' | 'hud-drop' | 'hud-dragend';

export type DragDetails = Omit<HudDragEvent, keyof Event | 'announcement'>;

/**
 * A step of a drag. Cancel `hud-dragstart` to keep the source in place, and `hud-dragover` to refuse
 * the drop there.
 */
export class HudDragEvent extends Event {
  declare readonly player: number;
  /** The widget that is dragged. */
  declare readonly source: HTMLElement;
  /** The groups in its `drag-type`. */
  declare readonly types: readonly string[];
  /** The item and the index of the row that it is in, if it is in one. */
  declare readonly sourceItem: unknown;
  declare readonly sourceIndex: number | undefined;
  /** The widget that it is over. For `hud-dragend`, the one that took it. */
  declare readonly dropTarget: HTMLElement | null;
  /** The item and the index of the row that this is in. */
  declare readonly targetItem: unknown;
  declare readonly targetIndex: number | undefined;
  /** Where the pointer is, or the middle of what has focus, in the scenes' units. */
  declare readonly stage: Point;
  /** That point in the own units of the widget at which the event is fired. */
  declare readonly local: Point;
  /** Whether the drag was called off, and not let go. */
  declare readonly cancelled: boolean;
  /** Set it to replace the English that a screen reader is told. An empty text says nothing. */
  announcement: string | undefined;

  constructor(type: DragEventType, details: DragDetails) {
    const cancelable = type === 'hud-dragstart' || type === 'hud-dragover';
    super(type, { bubbles: true, composed: true, cancelable });
    Object.assign(this, details);
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'hud-dragstart': HudDragEvent;
    'hud-dragover': HudDragEvent;
    'hud-drop': HudDragEvent;
    'hud-dragend': HudDragEvent;
  }
}
