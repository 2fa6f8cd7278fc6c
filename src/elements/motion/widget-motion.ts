// Already loaded. Naming it keeps a bundler from splitting it at what this module shares.
import '../scene/define.js';
import { type Animation, Animator } from '../../core/animation/animator.js';
import { isShown } from '../../core/tree/ancestry.js';
import type { Task } from '../../core/tree/pipeline.js';
import type { Declaration } from '../../core/values/declaration.js';
import type { WidgetCore } from '../base/widget-core.js';
import { Presence } from './presence.js';
import { Transitions } from './transitions.js';
import { Tweens } from './tweens.js';

/** The animations that belong to one widget. They go where it goes, and end when it is removed. */
export class WidgetMotion implements Animation, Task {
  readonly animator = new Animator(() => this.#wake());
  readonly transitions: Transitions;
  readonly tweens: Tweens;
  readonly presence: Presence;
  /** The copies of clips that play on it, each with the way to stop it. */
  readonly copies = new Map<object, () => void>();
  /** The scene's animator, while this is among what it runs. */
  #outer: Animator | undefined;
  /** It has shown with its first values, so what follows is a change, and is eased. */
  #isOnScreen: boolean;

  constructor(
    private readonly core: WidgetCore,
    wasShown: boolean,
  ) {
    this.#isOnScreen = wasShown;
    this.transitions = new Transitions(core, this.animator);
    this.tweens = new Tweens(core, this.animator, this.transitions);
    this.presence = new Presence(core, this.animator, wasShown);
    if (!wasShown) this.review();
  }

  restChanged(declaration: Declaration, previous: unknown): void {
    const { name } = declaration;
    if (name === 'transition') this.transitions.read();
    else if (name === 'enter' || name === 'exit') this.presence.read(name);
    else if (this.#isOnScreen) this.transitions.start(declaration, previous);
    else this.transitions.skip(declaration);
  }

  restyled(): void {
    this.#isOnScreen ||= isShown(this.core.node);
  }

  wasHidden(): void {
    this.#isOnScreen = false;
    this.presence.leave();
  }

  /** It is about to stand for something else, so its next values are first ones. */
  restart(): void {
    this.#isOnScreen = false;
    this.transitions.skip();
    this.tweens.finish();
    this.review();
  }

  /** It has left a scene or joined one. A widget that is only being moved is back by the review. */
  sceneChanged(): void {
    this.#isOnScreen = false;
    this.#sleep();
    if (this.animator.isRunning) this.#wake();
    this.review();
  }

  /** Looks again at whether it shows, once the tree is up to date. */
  review(): void {
    this.core.schedule(this);
  }

  run(): void {
    const { node, scope } = this.core;
    if (!isShown(node)) {
      this.#isOnScreen = false;
      this.transitions.skip();
    } else if (!this.#isOnScreen) {
      node.invalidate('style');
    }
    this.presence.review();
    if (scope.scene) return;
    this.tweens.finish();
    for (const stop of this.copies.values()) stop();
  }

  advance(deltaMs: number): void {
    this.animator.advance(deltaMs);
    if (!this.animator.isRunning) this.#sleep();
  }

  #wake(): void {
    this.#outer = this.core.scope.scene?.animator;
    if (this.#outer) this.#outer.add(this);
    else this.review();
  }

  #sleep(): void {
    this.#outer?.remove(this);
    this.#outer = undefined;
  }
}
