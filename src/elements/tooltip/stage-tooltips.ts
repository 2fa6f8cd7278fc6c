import { KEYBOARD } from '../../core/input/held-input.js';
import type { SeenPress } from '../../core/input/pointer-router.js';
import type { PointerSample } from '../../core/input/processor.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Task } from '../../core/tree/pipeline.js';
import { sourceOf } from '../base/find-widget.js';
import type { HudDragEvent } from '../drag/drag-event.js';
import type { HudActionEvent, HudPointerEvent } from '../events.js';
import { cursorWatchersOf, Invokers } from '../popup/invokers.js';
import { LONG_PRESS_MS, watchLongPresses } from '../popup/long-press.js';
import type { StageServices } from '../scope/stage-services.js';
import { PlayerTooltip } from './player-tooltip.js';

/** Follows what each player of a stage hovers, focuses and holds, for the widgets that have tooltips. */
export class StageTooltips implements Task {
  readonly #invokers = new Invokers((signal) => this.#listen(signal));
  readonly #players = new Map<number, PlayerTooltip>();
  /** The pointer whose long press showed a tooltip. Its release is no click. */
  #holder: number | undefined;
  /** By player, the `hud-dragstart` of a drag that has not ended. A listener may have cancelled it. */
  readonly #dragStarts = new Map<number, Event>();

  constructor(private readonly stage: StageServices) {}

  add(node: WidgetNode): void {
    this.#invokers.add(node);
    this.#review();
  }

  delete(node: WidgetNode): void {
    for (const tooltip of this.#players.values()) if (tooltip.target === node) tooltip.hide();
    this.#invokers.delete(node);
    this.#review();
  }

  changed(node: WidgetNode): void {
    for (const tooltip of this.#players.values()) if (tooltip.target === node) tooltip.refresh();
  }

  run(): void {
    const { director } = this.stage.input.focusing;
    for (const player of new Set([...director.players, ...this.#players.keys()])) {
      const tooltip = this.#of(player);
      const focused = this.#invokers.forFocus(director.focusOf(player));
      // It would cover the places to drop on.
      const isCarrying = this.#dragStarts.get(player)?.defaultPrevented === false;
      if (isCarrying) tooltip.review(undefined, undefined);
      else tooltip.review(this.#invokers.around(tooltip.hovered), focused);
    }
  }

  #of(player: number): PlayerTooltip {
    const tooltip = this.#players.get(player) ?? new PlayerTooltip(this.stage, player);
    this.#players.set(player, tooltip);
    return tooltip;
  }

  /** Waiting for the update makes one step of leaving a widget and coming to the next. */
  #review(): void {
    this.stage.pipeline.schedule(this);
  }

  #listen(signal: AbortSignal): void {
    const { stage } = this;
    const { element, input } = stage;
    const options = { capture: true, signal };
    element.addEventListener('hud-pointer', (event) => this.#onPointer(event), options);
    element.addEventListener('hud-action', (event) => this.#onAction(event), options);
    element.addEventListener('click', (click) => this.#onClick(click), options);
    element.addEventListener('hud-focus', () => this.#review(), options);
    element.addEventListener('hud-blur', () => this.#review(), options);
    element.addEventListener('hud-dragstart', (event) => this.#onDrag(event), options);
    element.addEventListener('hud-dragend', (event) => this.#onDrag(event), options);
    const onCursor = (): void => this.#review();
    cursorWatchersOf(stage).add(onCursor);
    input.pointers.followers.add(this.#onMove);
    const onKey = (): void => {
      this.#of(input.devices.held.playerOf(KEYBOARD)).usesPointer = false;
    };
    window.addEventListener('keydown', onKey, options);

    const onPress = ({ player }: SeenPress): boolean => {
      const tooltip = this.#of(player);
      this.#holder = undefined;
      tooltip.usesPointer = true;
      tooltip.hide();
      return false;
    };
    input.pointers.watchers.add(onPress);
    watchLongPresses(stage, signal, (node, { player, pointerId }) => {
      const target = this.#invokers.around(node);
      const held = (): void => {
        this.#of(player).attend(target!, 'touch');
        if (this.#of(player).isShowing) this.#holder = pointerId;
      };
      return target && { durationMs: LONG_PRESS_MS, held };
    });
    signal.addEventListener('abort', () => {
      input.pointers.watchers.delete(onPress);
      cursorWatchersOf(stage).delete(onCursor);
      input.pointers.followers.delete(this.#onMove);
      this.#players.clear();
      this.#dragStarts.clear();
    });
  }

  #onPointer(event: HudPointerEvent): void {
    const { phase, player, pointerId, pointerType } = event;
    const tooltip = this.#of(player);
    if (phase === 'enter' || phase === 'exit') {
      if (pointerType === 'touch') return;
      const node = sourceOf(event);
      if (phase === 'enter') tooltip.hovered = node;
      else if (tooltip.hovered === node) tooltip.hovered = undefined;
      tooltip.point = event.stage;
      tooltip.pointerId = pointerId;
      this.#review();
    } else if (pointerId === this.#holder) {
      if (phase === 'up') tooltip.hideAfterReading();
      else if (phase === 'click') event.preventDefault();
      else if (phase === 'cancel' || phase === 'dragstart') tooltip.hide();
      if (phase === 'dragstart') this.#holder = undefined;
    }
  }

  #onDrag(event: HudDragEvent): void {
    if (event.type === 'hud-dragstart') this.#dragStarts.set(event.player, event);
    else this.#dragStarts.delete(event.player);
    this.#review();
  }

  #onClick(click: MouseEvent): void {
    if (click.detail === 0 || (click as PointerEvent).pointerId !== this.#holder) return;
    click.stopPropagation();
    click.preventDefault();
  }

  #onAction(event: HudActionEvent): void {
    if (event.phase === 'release') return;
    const tooltip = this.#of(event.player);
    tooltip.usesPointer = false;
    if (event.action === 'cancel' && tooltip.isShowing) {
      // Escape must dismiss it without moving focus. A pad's Back must not need a second press.
      if (event.device === KEYBOARD) event.preventDefault();
      tooltip.hide();
    }
  }

  readonly #onMove = ({ pointerId, stage: point }: PointerSample): void => {
    for (const tooltip of this.#players.values()) {
      if (!tooltip.isLingering || tooltip.pointerId !== pointerId) continue;
      // A pointer at rest must ask for no frames.
      if (tooltip.point?.x === point.x && tooltip.point.y === point.y) continue;
      tooltip.point = point;
      this.#review();
    }
  };
}
