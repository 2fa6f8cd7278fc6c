import { isOperable } from '../tree/ancestry.js';
import type { WidgetNode } from '../tree/node.js';
import type { SceneStack } from '../tree/scene-stack.js';
import type { Scene } from '../tree/scene.js';
import type { FocusDirector } from './focus-director.js';
import { isHeading, navigate } from './navigation.js';
import type { ActionPhase } from './processor.js';
import type { Subscription } from './subscriptions.js';

/** A key or button changing state. */
export interface Stroke {
  readonly phase: ActionPhase;
  readonly player: number;
  readonly device: string;
}

function tell({ node, processor, action }: Subscription, stroke: Stroke): boolean | undefined {
  return node.client.attempt('onAction()', () => processor.onAction?.({ ...stroke, action }));
}

/** One action on its way through the UI. */
export class Delivery {
  /** Who took it last. */
  handledBy: WidgetNode | undefined;
  /** Somebody has taken it without passing it on. */
  isSpent = false;
  readonly takers: Subscription[] = [];

  constructor(
    /** Absent for a key that stands for no action. */
    readonly action: string | undefined,
    readonly stroke: Stroke,
  ) {}

  get isTaken(): boolean {
    return this.isSpent || !!this.handledBy;
  }

  offer(subscription: Subscription): void {
    const { node, processor } = subscription;
    if (this.isSpent || !isOperable(node, this.stroke.player)) return;
    if (!tell(subscription, this.stroke)) return;
    this.takers.push(subscription);
    this.handledBy = node;
    this.isSpent = !processor.passOn;
  }
}

/**
 * Tells event listeners of an action, from the head of the chain outward, and calls
 * `afterListeners` with each index of the chain once that widget's listeners have run.
 */
export type AnnounceAction = (
  delivery: Delivery,
  chain: readonly WidgetNode[],
  afterListeners: (index: number) => void,
) => void;

/** Offers each action along a player's focus chain, then to global listeners, then to navigation. */
export class ActionRouter {
  constructor(
    private readonly scenes: SceneStack,
    private readonly focus: FocusDirector,
    private readonly announce: AnnounceAction,
  ) {}

  /** Delivers a press or a repeat. Those who subscribed to `key` itself take their turns too. */
  route(action: string | undefined, key: string | undefined, stroke: Stroke): Delivery {
    const delivery = new Delivery(action, stroke);
    const focused = this.focus.chain(stroke.player);
    // A widget that waits for its first skin keeps its focus, but nobody can see what it would do.
    const chain = focused[0]?.client.skin.isPending ? [] : focused;
    const names = [action, key && `key:${key}`].filter((name) => name !== undefined);
    const waiting = this.#subscribers(names, stroke.player, chain);
    const offerAll = (test: (subscription: Subscription) => boolean): void => {
      for (const subscription of waiting) if (test(subscription)) delivery.offer(subscription);
    };

    let turn = 0;
    const finishTurnsThrough = (index: number): void => {
      for (; turn <= index; turn++) {
        const node = chain[turn];
        if (node) {
          offerAll(({ rank, processor }) => rank === turn && !processor.global && !processor.early);
          delivery.isSpent ||= node.values.swallowInput && delivery.handledBy !== node;
        }
        if (turn + 1 < chain.length) {
          offerAll(
            ({ rank, processor }) => rank === turn + 1 && !processor.global && !!processor.early,
          );
        } else {
          offerAll(({ processor }) => !!processor.global);
          this.#navigate(delivery, chain);
        }
      }
    };
    offerAll(({ rank, processor }) => rank === 0 && !processor.global && !!processor.early);
    if (chain.length === 0) finishTurnsThrough(0);
    if (action !== undefined) this.announce(delivery, chain, finishTurnsThrough);
    finishTurnsThrough(chain.length - 1);
    return delivery;
  }

  /** Ends a press for those who took it, wherever focus has gone since. */
  release(press: Delivery): void {
    const stroke: Stroke = { ...press.stroke, phase: 'release' };
    const delivery = new Delivery(press.action, stroke);
    delivery.handledBy = press.handledBy;
    for (const taker of press.takers) tell(taker, stroke);
    if (press.action === undefined) return;
    this.announce(delivery, this.focus.chain(stroke.player), () => undefined);
  }

  /** The active scene's subscribers come first, then the globals of the others, front to back. */
  #subscribers(names: string[], player: number, chain: readonly WidgetNode[]): Subscription[] {
    const active = chain[0]?.scene;
    const all: Subscription[] = [];
    const addFrom = ({ subscriptions }: Scene, inScene: readonly WidgetNode[]): void => {
      const found: Subscription[] = [];
      for (const name of names) found.push(...subscriptions.lookUp(name, player, inScene));
      all.push(...(found.length > 1 ? found.sort((a, b) => a.rank - b.rank) : found));
    };
    if (active) addFrom(active, chain);
    for (const scene of this.scenes.openTo(player)) if (scene !== active) addFrom(scene, []);
    return all;
  }

  /** A direction belongs to the UI while it has the player's focus, even with nowhere to go. */
  #navigate(delivery: Delivery, chain: readonly WidgetNode[]): void {
    const { action, stroke } = delivery;
    if (delivery.isSpent || action === undefined || !isHeading(action)) return;
    const from = this.focus.focusOf(stroke.player);
    if (from?.client.skin.isPending) return;
    if (from) this.focus.focus(navigate(from, action, stroke.player), stroke.player, 'navigation');
    else if (!this.focus.enter(stroke.player)) return;
    delivery.handledBy = chain.at(-1);
    delivery.isSpent = true;
  }
}
