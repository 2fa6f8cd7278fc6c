import type { Animation, Animator } from '../../core/animation/animator.js';
import type { ActionInput, InputProcessor, PointerInput } from '../../core/input/processor.js';
import type { WidgetCore } from '../base/widget-core.js';
import { playerOf } from '../events.js';
import { ActionFeed } from '../runtime/action-feed.js';

/** How long a click with no press holds the action, so that a game that reads it each frame sees it. */
const TAP_MS = 100;

/** Holds a button's action for as long as any pointer, or any player's `accept`, holds the button. */
export class ButtonAction implements InputProcessor, Animation {
  readonly actions = ['accept'];
  readonly early = true;
  readonly passOn = true;
  readonly #feed: ActionFeed;
  readonly #holders = new Set<string>();
  #action: string | undefined;
  #tapAnimator: Animator | undefined;
  #tapLeftMs = 0;

  constructor(private readonly core: WidgetCore) {
    this.#feed = new ActionFeed(core);
    core.element.addEventListener('click', (click) => {
      if (click.detail === 0) this.#tap(playerOf(click));
    });
  }

  /** Call when the action or the stage has changed. */
  declare(action: string | undefined): void {
    this.#action = action;
    this.#holders.clear();
    this.#feed.declare(action ? [action] : []);
  }

  onPointer({ phase, pointerId, player }: PointerInput): void {
    if (phase === 'down') this.#hold(`pointer ${pointerId}`, player);
    else if (phase === 'up' || phase === 'cancel') this.#letGo(`pointer ${pointerId}`);
  }

  onAction({ phase, player, device }: ActionInput): boolean {
    // It would hold itself down.
    if (this.#action === 'accept') return false;
    if (phase === 'press') this.#hold(device, player);
    else if (phase === 'release') this.#letGo(device);
    return true;
  }

  advance(deltaMs: number): void {
    this.#tapLeftMs -= deltaMs;
    if (this.#tapLeftMs <= 0) this.#endTap();
  }

  /** A screen reader clicks without pressing, and so does code. */
  #tap(player: number): void {
    // Its own press would click it again.
    if (this.#action === 'accept' && this.core.node.states.includes('focused')) return;
    this.#endTap();
    if (this.#holders.size > 0) return;
    this.#tapLeftMs = TAP_MS;
    this.#tapAnimator = this.core.scope.stage?.pipeline.animator;
    this.#tapAnimator?.add(this);
    this.#hold('tap', player);
  }

  #endTap(): void {
    this.#tapAnimator?.remove(this);
    this.#letGo('tap');
  }

  #hold(holder: string, player: number): void {
    const action = this.#action;
    this.#holders.add(holder);
    if (!action || this.#holders.size > 1) return;
    this.#feed.set([{ ...this.#feed.control(0, action, player), level: 1 }]);
  }

  #letGo(holder: string): void {
    if (this.#holders.delete(holder) && this.#holders.size === 0) this.#feed.rest();
  }
}
