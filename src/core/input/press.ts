import { chainInLayer, closest, contains, isOperable } from '../tree/ancestry.js';
import type { WidgetNode } from '../tree/node.js';
import type { Hit } from './hit-test.js';
import {
  askProcessors,
  type PointerInput,
  type PointerPhase,
  type PointerSample,
} from './processor.js';

/** What a press needs of its router. */
export interface PressPort {
  describe(
    node: WidgetNode,
    phase: PointerPhase,
    now: PointerSample,
    start: PointerSample,
  ): PointerInput;
  /** Tells a widget's listeners. Returns false if one of them prevented the default. */
  announce(node: WidgetNode, input: PointerInput): boolean;
  /** Fires the DOM's `click`. */
  click(node: WidgetNode, input: PointerInput): void;
}

const ENDINGS: readonly PointerPhase[] = ['up', 'dragend', 'cancel'];

export function hasPointerProcessor(node: WidgetNode): boolean {
  return node.processors.some((processor) => !!processor.onPointer);
}

/**
 * One pointer, from going down to its end. It is also the arena: the widget that was hit owns the
 * press until it moves and a widget on the way to the scene claims it, and each loser hears `cancel`.
 */
export class Press {
  /** The widget that was hit, or the one round it that caught the press. */
  readonly solid: WidgetNode | undefined;
  #observers: readonly WidgetNode[];
  #owner: WidgetNode | undefined;
  /** The widget whose processors act: the owner, or the control that it is a part of. */
  #control: WidgetNode | undefined;
  #latest: PointerSample;
  #isDragging = false;
  #isClaimed = false;
  #isStolen: boolean;

  constructor(
    private readonly port: PressPort,
    readonly hit: Hit,
    private readonly start: PointerSample,
    readonly player: number,
    /** In units. */
    private readonly threshold: number,
  ) {
    const operable = (node: WidgetNode): boolean => isOperable(node, player);
    const catcher = chainInLayer(hit.solid).findLast((node) =>
      askProcessors(node, 'catchesPress', (own) => own.catchesPress?.()),
    );
    this.solid = catcher ?? hit.solid;
    this.#isStolen = !!catcher;
    this.#observers = catcher ? [] : hit.observers.filter(operable);
    this.#owner = this.solid && operable(this.solid) ? this.solid : undefined;
    this.#control = closest(this.#owner, hasPointerProcessor);
    this.#latest = start;
  }

  /** Whether it still has its widget, and has not become a drag. */
  get isTap(): boolean {
    return !!this.#owner && !this.#isDragging;
  }

  /** The widgets that look pressed while the pointer is over `under`. */
  pressedNodes(under: Hit): WidgetNode[] {
    const isOver = (node: WidgetNode): boolean =>
      this.#isClaimed || contains(node, under.solid) || under.observers.includes(node);
    return [...this.#observers, this.#owner, this.#control].filter(
      (node): node is WidgetNode => !!node && isOver(node),
    );
  }

  begin(): void {
    this.#tell('down');
  }

  move(sample: PointerSample): void {
    this.#latest = sample;
    const { stage } = this.start;
    const distance = Math.hypot(sample.stage.x - stage.x, sample.stage.y - stage.y);
    if (!this.#isDragging && distance <= this.threshold) return;
    if (!this.#isClaimed) this.#settleArena();
    if (!this.#isDragging) {
      this.#isDragging = true;
      this.#tell('dragstart');
    }
    this.#tell('drag');
  }

  end(sample: PointerSample, under: Hit): void {
    this.#latest = sample;
    this.#tell('up');
    this.#tell(this.#isDragging ? 'dragend' : 'click');
    const shared = closest(this.#owner, (node) => contains(node, under.solid));
    const isInside = shared && contains(this.#control ?? this.#owner!, shared);
    const clicked = this.#observers.filter((node) => under.observers.includes(node));
    if (isInside && !this.#isStolen && !(this.#isClaimed && shared.clipsChildren))
      clicked.push(shared);
    for (const node of clicked) {
      if (isOperable(node, this.player)) this.port.click(node, this.#describe(node, 'click'));
    }
  }

  cancel(): void {
    this.#tell('cancel');
    this.#observers = [];
    this.#owner = this.#control = undefined;
  }

  /** Cancels it for the widgets that have been hidden, disabled, covered or removed. */
  validate(): void {
    const lost = this.#observers.filter((node) => !isOperable(node, this.player));
    this.#observers = this.#observers.filter((node) => !lost.includes(node));
    for (const node of lost) this.#deliver(node, node, 'cancel');
    const [owner, control] = [this.#owner, this.#control];
    if (!owner || isOperable(owner, this.player)) return;
    this.#owner = this.#control = undefined;
    this.#deliver(owner, control, 'cancel');
  }

  #settleArena(): void {
    const winner = chainInLayer(this.solid).find(
      (node) =>
        askProcessors(node, 'claimsDrag', (own) =>
          own.claimsDrag?.(this.#describe(node, 'drag')),
        ) && isOperable(node, this.player),
    );
    if (!winner) return;
    this.#isClaimed = true;
    const isOwnersOwn =
      winner === this.#owner || (winner === this.#control && !winner.clipsChildren);
    if (isOwnersOwn) return;
    // The winner may be the control that the owner was a part of, and it has not lost anything.
    if (this.#control === winner) this.#control = undefined;
    this.cancel();
    this.#owner = this.#control = winner;
    this.#isStolen = true;
    this.#isDragging = false;
  }

  #tell(phase: PointerPhase): void {
    for (const node of this.#observers) this.#deliver(node, node, phase);
    if (this.#owner) this.#deliver(this.#owner, this.#control, phase);
  }

  #deliver(node: WidgetNode, control: WidgetNode | undefined, phase: PointerPhase): void {
    const proceeds = this.port.announce(node, this.#describe(node, phase));
    // A control always hears the end, or it would stay held.
    if (!control || !(proceeds || ENDINGS.includes(phase))) return;
    const input = this.#describe(control, phase);
    for (const processor of control.processors) {
      control.client.attempt('onPointer()', () => processor.onPointer?.(input));
    }
  }

  #describe(node: WidgetNode, phase: PointerPhase): PointerInput {
    return { ...this.port.describe(node, phase, this.#latest, this.start), player: this.player };
  }
}
