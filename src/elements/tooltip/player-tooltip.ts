import { Countdown } from '../../core/animation/countdown.js';
import { containsPoint, inflate, type Point } from '../../core/geometry/rect.js';
import { isOperable, sceneBounds } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { CORE } from '../base/declarations.js';
import { elementOf } from '../base/widget-core.js';
import type { StageServices } from '../scope/stage-services.js';
import { HudTooltip, TOOLTIP_GAP } from './hud-tooltip.js';
import { describe, tooltipTemplate, tooltipText } from './tooltip-source.js';

const DELAY_MS = 500;
/** How long it stays after the finger that held it has lifted. */
const READING_MS = 1500;

type Cause = 'hover' | 'focus' | 'touch';

/** The one tooltip that a player has at a time: for what they last hovered, focused or held. */
export class PlayerTooltip {
  target: WidgetNode | undefined;
  cause: Cause | undefined;
  /** The widget that a mouse or a pen is on, and where that was last heard of. */
  hovered: WidgetNode | undefined;
  point: Point | undefined;
  pointerId: number | undefined;
  /** They last used a pointer, so the focus that it gave shows no tooltip. */
  usesPointer = false;
  readonly #attended: Partial<Record<Cause, WidgetNode | undefined>> = {};
  readonly #countdown: Countdown;
  #tooltip: HudTooltip | undefined;

  constructor(
    private readonly stage: StageServices,
    private readonly player: number,
  ) {
    this.#countdown = new Countdown(stage.pipeline.animator);
  }

  get isShowing(): boolean {
    return !!this.#tooltip?.popup.isOpen;
  }

  /** The mouse has left the widget for the tooltip, which stays for as long as it is there. */
  get isLingering(): boolean {
    return this.cause === 'hover' && !this.#attended.hover;
  }

  /** Takes the widgets that are hovered and focused now. One that was dismissed stays so until it is left. */
  review(hovered: WidgetNode | undefined, focused: WidgetNode | undefined): void {
    const last = { ...this.#attended };
    Object.assign(this.#attended, { hover: hovered, focus: focused });
    if (focused && focused !== last.focus && !this.usesPointer) this.attend(focused, 'focus');
    else if (hovered && hovered !== last.hover) this.attend(hovered, 'hover');
    else if (this.cause === 'focus' && focused !== last.focus) this.hide();
    else if (this.isLingering && !this.#isUnderPointer) this.hide();
  }

  /** Going from one tooltip straight to the next has no delay. */
  attend(target: WidgetNode, cause: Cause, isAtOnce = this.isShowing || cause === 'touch'): void {
    const isNew = target !== this.target || !this.isShowing;
    if (isNew) this.hide();
    this.target = target;
    this.cause = cause;
    if (!isNew) this.#countdown.stop();
    else if (isAtOnce) this.#show();
    else this.#wait();
  }

  hideAfterReading(): void {
    this.#countdown.start(READING_MS, () => this.hide());
  }

  hide(): void {
    const tooltip = this.#tooltip;
    this.#tooltip = this.target = this.cause = undefined;
    this.#countdown.stop();
    tooltip?.popup.close();
    tooltip?.remove();
  }

  /** Its widget has another text or template. */
  refresh(): void {
    const { target, cause, isShowing } = this;
    if (!target || !cause) return;
    if (isShowing && this.#tooltip?.text !== undefined && !tooltipTemplate(target)) {
      this.#tooltip.text = tooltipText(target);
      return;
    }
    this.hide();
    this.attend(target, cause, isShowing);
  }

  get #isUnderPointer(): boolean {
    const { point } = this;
    if (!point || !this.#tooltip?.popup.position) return false;
    const reach = inflate(sceneBounds(this.#tooltip[CORE].node), TOOLTIP_GAP + 1);
    return containsPoint(reach, point.x, point.y);
  }

  /** A template is filled in at once, because a screen reader should not have to wait for its text. */
  #wait(): void {
    const target = this.target!;
    const template = tooltipTemplate(target);
    if (template) {
      this.#tooltip = HudTooltip.create(target, template);
      new Countdown(this.stage.pipeline.animator).start(0, () => {
        this.stage.update();
        this.#describe();
      });
    }
    this.#countdown.start(DELAY_MS, () => this.#show());
  }

  #show(): void {
    const target = this.target!;
    const template = tooltipTemplate(target);
    const text = tooltipText(target);
    if (!isOperable(target, this.player) || !(template ?? text)) {
      this.hide();
      return;
    }
    const tooltip = (this.#tooltip ??= HudTooltip.create(target, template));
    if (!template) tooltip.text = text;
    const closed = (): void => {
      if (this.#tooltip === tooltip) this.hide();
    };
    tooltip.show(target, this.player, () => this.#describe(), closed);
  }

  #describe(): void {
    const spoken = this.#tooltip?.spoken;
    if (spoken && this.target) describe(elementOf(this.target), spoken);
  }
}
