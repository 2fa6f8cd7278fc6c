import { canFocus, firstFocusable } from '../../core/input/focus-order.js';
import type { SeenPress } from '../../core/input/pointer-router.js';
import type { PointerInput } from '../../core/input/processor.js';
import { closest, isOperable } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { sourceOf } from '../base/find-widget.js';
import { type HudActionEvent, playerOf } from '../events.js';
import { Invokers } from '../popup/invokers.js';
import type { StageServices } from '../scope/stage-services.js';
import { AssistedClicks } from './assisted-clicks.js';
import { DragMark, type DragState } from './drag-mark.js';
import { type Carrier, Drag } from './drag.js';
import { Fingers } from './fingers.js';
import { FocusCarrier, liftableByClickOn, reachedFrom } from './focus-carrier.js';
import { isSource } from './groups.js';
import { LiveRegion, Narrator } from './narrator.js';
import { PointerCarrier } from './pointer-carrier.js';

const GRAB_ADVICE = ' Move to a place and accept to drop it, or cancel.';

/** A stage's sources and targets, and the one drag that each player may have among them. */
export class StageDrags {
  readonly #members = new Invokers((signal) => this.#listen(signal));
  readonly #marks = new Map<WidgetNode, DragMark>();
  readonly #drags = new Map<number, Drag>();
  readonly #fingers: Fingers;
  readonly #assisted = new AssistedClicks();
  readonly #region = new LiveRegion();
  /** The sources whose `hud-dragstart` has been cancelled since the last press. */
  #refused = new WeakSet<WidgetNode>();
  /** The pointers whose presses have become drags, and so end in no click. */
  readonly #draggers = new Set<number>();

  constructor(private readonly stage: StageServices) {
    this.#fingers = new Fingers(stage, () => this.#showStates());
    stage.element.shadowRoot?.append(this.#region.element);
  }

  add(node: WidgetNode): void {
    if (!this.#marks.has(node)) this.#marks.set(node, new DragMark(node));
    this.#members.add(node);
  }

  /** A list may move the row of a source that is on its way, and must go on keeping that row. */
  delete(node: WidgetNode): void {
    if (this.#stateOf(node) !== 'dragging') this.#forget(node);
    this.#members.delete(node);
  }

  /** Whether a drag that goes by focus is looking for it. */
  isSought(node: WidgetNode): boolean {
    const drags = [...this.#drags.values()];
    return drags.some((drag) => drag.carrier instanceof FocusCarrier && drag.suits(node));
  }

  /** Starts a drag from a press that has moved, if it should. Returns whether it did. */
  claim(source: WidgetNode, input: PointerInput): boolean {
    const { pointerId, player } = input;
    if (this.#refused.has(source) || !this.#canLift(source, player)) return false;
    if (!this.#fingers.meansToDrag(source, input)) return false;
    const hasBegun = this.#begin(source, player, new PointerCarrier(this.stage, source, input), '');
    if (hasBegun) this.#draggers.add(pointerId);
    else this.#refused.add(source);
    return hasBegun;
  }

  #canLift(node: WidgetNode, player: number): boolean {
    const isBusy = this.#drags.has(player) || this.#stateOf(node) === 'dragging';
    return isSource(node) && !isBusy && isOperable(node, player);
  }

  #begin(source: WidgetNode, player: number, carrier: Carrier, advice: string): boolean {
    const narrator = new Narrator(source, advice, (text) => this.#region.say(text, player));
    const drag = new Drag(this.stage, source, player, carrier, {
      fired: (event) => narrator.tell(drag, event),
      updated: () => {
        if (!drag.target) narrator.leave();
        this.#follow(drag);
      },
    });
    return drag.begin();
  }

  #follow(drag: Drag): void {
    const { player, source, isUnderWay } = drag;
    if (isUnderWay !== (this.#drags.get(player) === drag)) {
      if (isUnderWay) this.#drags.set(player, drag);
      else this.#drags.delete(player);
      this.stage.input.focusabilityChanged();
    }
    if (!isUnderWay && !this.#members.has(source)) this.#forget(source);
    this.#showStates();
  }

  #forget(node: WidgetNode): void {
    this.#marks.get(node)?.show(undefined);
    this.#marks.delete(node);
  }

  #showStates(): void {
    for (const [node, mark] of this.#marks) mark.show(this.#stateOf(node));
  }

  #stateOf(node: WidgetNode): DragState | undefined {
    let state: DragState | undefined = this.#fingers.holds(node) ? 'drag-ready' : undefined;
    for (const drag of this.#drags.values()) {
      if (drag.source === node) return 'dragging';
      if (drag.target === node) state = drag.isRefused ? 'drop-refused' : 'drop-over';
      else if (drag.suits(node)) state ??= 'drop-ready';
    }
    return state;
  }

  #listen(signal: AbortSignal): void {
    const { element, input } = this.stage;
    const early = { capture: true, signal };
    this.#fingers.listen(signal);
    this.#assisted.listen(signal);
    element.addEventListener('hud-action', (event) => this.#onCancel(event), early);
    element.addEventListener('hud-action', (event) => this.#onGrab(event), { signal });
    element.addEventListener('click', (click) => this.#onClick(click), early);
    element.addEventListener('click', (click) => this.#liftByClick(click), early);
    const onPress = ({ sample }: SeenPress): boolean => {
      this.#refused = new WeakSet();
      this.#draggers.delete(sample.pointerId);
      if (this.#drags.size === 0) this.#draggers.clear();
      return false;
    };
    input.pointers.watchers.add(onPress);
    signal.addEventListener('abort', () => input.pointers.watchers.delete(onPress));
  }

  #onCancel(event: HudActionEvent): void {
    const drag = this.#drags.get(event.player);
    if (!drag || event.action !== 'cancel' || event.phase !== 'press') return;
    event.preventDefault();
    drag.cancel();
  }

  /** It comes last, so that a widget or a `<hud-on>` may take `grab` for itself. */
  #onGrab(event: HudActionEvent): void {
    const { stage } = this;
    const { action, phase, player, handledBy, defaultPrevented } = event;
    if (action !== 'grab' || phase !== 'press' || handledBy || defaultPrevented) return;
    const focused = stage.input.focusing.director.focusOf(player);
    const source = focused && reachedFrom(focused).find((node) => this.#canLift(node, player));
    if (!source) return;
    event.preventDefault();
    this.#begin(source, player, new FocusCarrier(stage, source, player), GRAB_ADVICE);
  }

  /** On a phone, or while it is browsing, a screen reader can send nothing but clicks. */
  #liftByClick(click: MouseEvent): void {
    const { stage } = this;
    const player = playerOf(click);
    const clicked = this.#assisted.has(click) && !click.defaultPrevented && sourceOf(click);
    if (!clicked) return;
    stage.update();
    const source = liftableByClickOn(clicked).find((node) => this.#canLift(node, player));
    if (!source) return;
    const holder =
      firstFocusable(source, player) ?? closest(source, (node) => canFocus(node, player));
    if (!holder) return;
    stage.input.focus(holder, player);
    this.#begin(source, player, new FocusCarrier(stage, source, player), GRAB_ADVICE);
  }

  /** A drag that ends where it began is no click. */
  #onClick(click: MouseEvent): void {
    if (click.detail === 0 || !this.#draggers.has((click as PointerEvent).pointerId)) return;
    click.stopPropagation();
    click.preventDefault();
  }
}
