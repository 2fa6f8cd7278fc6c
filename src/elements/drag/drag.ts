import type { Point } from '../../core/geometry/rect.js';
import { contains, isOperable } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { elementOf } from '../base/widget-core.js';
import { type RowPlace, rowPlaceOf, showsSameItem } from '../popup/row-place.js';
import type { StageServices } from '../scope/stage-services.js';
import { type DragEventType, HudDragEvent } from './drag-event.js';
import { acceptsAny, dragTypesOf } from './groups.js';
import { HudDragPicture } from './hud-drag-picture.js';
import { toLocal } from './units.js';

/** Where a drag is now. */
export interface Aim {
  /** In the scenes' units. */
  readonly point: Point;
  /** The widgets there that may take it, best first. */
  readonly candidates: readonly WidgetNode[];
}

/** What moves a drag: a pointer, or a player's focus. */
export interface Carrier {
  /** The point of the picture that lies on the aim, in shares of its size. */
  readonly grip: Point;
  /** Nothing calls the drag off. */
  aim(): Aim | undefined;
  /** Steers a drag that has begun, until the signal is aborted. */
  carry(drag: Drag, signal: AbortSignal): void;
}

export interface DragWatcher {
  /** An event has been fired, and its listeners have had their say. */
  fired(event: HudDragEvent): void;
  /** Called in each update while it lasts, and once it is over. */
  updated(): void;
}

/** One widget on its way, from being picked up to being dropped or put back. */
export class Drag {
  types: readonly string[];
  /** The widget that it is over, if that accepts one of its types. */
  target: WidgetNode | undefined;
  /** Whether a listener refused it there. */
  isRefused = false;
  #row: RowPlace;
  #targetRow: RowPlace | undefined;
  #point: Point;
  #picture: HudDragPicture | undefined;

  constructor(
    private readonly stage: StageServices,
    readonly source: WidgetNode,
    readonly player: number,
    readonly carrier: Carrier,
    private readonly watcher: DragWatcher,
  ) {
    this.types = dragTypesOf(source);
    this.#row = rowPlaceOf(source);
    this.#point = carrier.aim()!.point;
  }

  get isUnderWay(): boolean {
    return !!this.#picture;
  }

  get canDrop(): boolean {
    return !!this.target && !this.isRefused;
  }

  /** Returns whether it is under way. */
  begin(): boolean {
    const { source, player, stage } = this;
    // Before the listeners, who may empty the source.
    const picture = HudDragPicture.of(source);
    const start = this.#fire('hud-dragstart', source);
    if (start.defaultPrevented) return false;
    this.#picture = picture;
    if (source.scene) elementOf(source.scene.root).shadowRoot?.append(picture);
    const follow = (): boolean => this.#follow();
    const closed = (): void => this.cancel();
    const signal = picture.popup.open({ invoker: source, player, follow, closed });
    if (signal) this.carrier.carry(this, signal);
    else this.cancel();
    stage.update();
    return this.isUnderWay;
  }

  /** Whether it may be offered to a widget. */
  suits(node: WidgetNode): boolean {
    const { source, types, player } = this;
    return acceptsAny(node, types) && !contains(source, node) && isOperable(node, player);
  }

  /** Drops it where it is, if it can be. Either way it ends. */
  release(): void {
    this.stage.update();
    this.#end(false);
  }

  cancel(): void {
    this.#end(true);
  }

  #follow(): boolean {
    const { source, carrier } = this;
    const row = rowPlaceOf(source);
    const aim = carrier.aim();
    this.types = dragTypesOf(source);
    if (!aim || this.types.length === 0 || !showsSameItem(this.#row, row)) return false;
    this.#row = row;
    this.#picture?.hang(carrier.grip, aim.point);
    this.#offer(aim);
    this.watcher.updated();
    return true;
  }

  #offer({ point, candidates }: Aim): void {
    // Over its own source it is over nothing, not even a target round that.
    const isAtHome = candidates.includes(this.source);
    const target = isAtHome ? undefined : candidates.find((node) => this.suits(node));
    const row = target && rowPlaceOf(target);
    const last = this.#targetRow;
    const isSameRow = row?.item === last?.item && row?.index === last?.index;
    const isStill = point.x === this.#point.x && point.y === this.#point.y;
    if (target === this.target && isSameRow && isStill) return;
    this.target = target;
    this.#targetRow = row;
    this.#point = point;
    this.isRefused = !!target && this.#fire('hud-dragover', target).defaultPrevented;
  }

  #end(isCancelled: boolean): void {
    const picture = this.#picture;
    if (!picture) return;
    this.#picture = undefined;
    if (isCancelled || this.isRefused) this.target = this.#targetRow = undefined;
    picture.popup.close();
    picture.remove();
    this.watcher.updated();
    if (this.target) this.#fire('hud-drop', this.target);
    this.#fire('hud-dragend', this.source, isCancelled);
  }

  /** The stage hears what a source that has been removed cannot pass on. */
  #fire(type: DragEventType, node: WidgetNode, isCancelled = false): HudDragEvent {
    const { stage, source, target, player, types } = this;
    const event = new HudDragEvent(type, {
      player,
      source: elementOf(source),
      types,
      sourceItem: this.#row.item,
      sourceIndex: this.#row.index,
      dropTarget: target ? elementOf(target) : null,
      targetItem: this.#targetRow?.item,
      targetIndex: this.#targetRow?.index,
      stage: this.#point,
      local: toLocal(node, stage.pipeline, this.#point),
      cancelled: isCancelled,
    });
    const element = elementOf(node);
    (element.isConnected ? element : stage.element).dispatchEvent(event);
    this.watcher.fired(event);
    return event;
  }
}
