import { removeFrom } from '../support/basics.js';
import { chainOf } from '../tree/ancestry.js';
import type { WidgetNode } from '../tree/node.js';
import type { SceneStack } from '../tree/scene-stack.js';
import type { Scene } from '../tree/scene.js';
import { canFocus, firstFocusable, initialFocus, recoverFocus } from './focus-order.js';
import { revealNode } from './reveal.js';

/** Why focus moved. Only a pointer's does not scroll, since that would move what it is pressing. */
export type FocusCause = 'pointer' | 'navigation' | 'code' | 'scene' | 'recovery';

export interface FocusChange {
  readonly player: number;
  readonly from: WidgetNode | undefined;
  readonly to: WidgetNode | undefined;
  readonly cause: FocusCause;
}

class PlayerFocus {
  node: WidgetNode | undefined;
  /** The scenes that they have had focus in, the latest last. */
  history: Scene[] = [];
  /** The scene that gave them focus when they had none. Leaving it gives them back to the game. */
  entrance: Scene | undefined;
  /** Focus was taken from them, and returns as soon as anything can have it. */
  isOwed = false;
  /** Nobody chose this widget, so an `initial-focus` that arrives late still wins. */
  isProvisional = false;
}

/** Decides which scene has each player's focus, and sees that it is never lost. */
export class FocusDirector {
  readonly #players = new Map<number, PlayerFocus>([[0, new PlayerFocus()]]);
  /** Scenes that have just shown, and whether each did so over a stage that was already running. */
  readonly #opened = new Map<Scene, boolean>();
  readonly #offered = new Set<WidgetNode>();
  #isStale = false;

  constructor(
    private readonly scenes: SceneStack,
    private readonly onChange: (change: FocusChange) => void,
  ) {}

  get players(): number[] {
    return [...this.#players.keys()];
  }

  get isStale(): boolean {
    return this.#isStale;
  }

  focusOf(player: number): WidgetNode | undefined {
    return this.#players.get(player)?.node;
  }

  /** The scene that a player's keys go to: their focus's, else the frontmost that is not passive. */
  activeScene(player: number): Scene | undefined {
    const open = this.scenes.openTo(player).filter((scene) => !scene.values.passive);
    return open.find((scene) => scene === this.focusOf(player)?.scene) ?? open[0];
  }

  /** The focused widget and its ancestors; with nothing focused, the active scene alone. */
  chain(player: number): WidgetNode[] {
    return chainOf(this.focusOf(player) ?? this.activeScene(player)?.root);
  }

  /** A player who joins starts where the scenes that are open would have put them. */
  addPlayer(player: number): void {
    if (this.#players.has(player)) return;
    this.#players.set(player, new PlayerFocus());
    for (const scene of this.scenes.openTo(player).reverse()) this.#open(scene, player, false);
  }

  /** A player who leaves takes their focus with them. */
  removePlayer(player: number): void {
    this.blur(player);
    this.#players.delete(player);
  }

  /** Returns whether the widget could take it. */
  focus(node: WidgetNode | undefined, player: number, cause: FocusCause): boolean {
    if (!canFocus(node, player)) return false;
    if (!this.#players.has(player)) this.#players.set(player, new PlayerFocus());
    this.#move(player, node, cause);
    return true;
  }

  /** Gives a player who has no focus their last place in the active scene, or its default. */
  enter(player: number): boolean {
    for (const scene of this.scenes.openTo(player)) {
      if (this.focus(this.#placeIn(scene, player), player, 'navigation')) return true;
    }
    return false;
  }

  blur(player: number): void {
    if (this.focusOf(player)) this.#move(player, undefined, 'code');
  }

  /** Something that decides what can have focus has changed. */
  invalidate(): void {
    this.#isStale = true;
  }

  sceneOpened(scene: Scene, isLate: boolean): void {
    this.#opened.delete(scene);
    this.#opened.set(scene, isLate);
    this.#isStale = true;
  }

  /** A widget marked `initial-focus` has arrived, perhaps after its scene showed. */
  offer(node: WidgetNode): void {
    this.#offered.add(node);
    this.#isStale = true;
  }

  /** Acts on the changes since the last call. The tree and its layout must be current. */
  validate(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const opened = [...this.#opened];
    const offered = [...this.#offered];
    this.#opened.clear();
    this.#offered.clear();
    for (const [player, state] of this.#players) {
      state.history = state.history.filter((scene) => this.scenes.all.includes(scene));
      for (const [scene, isLate] of opened) this.#open(scene, player, isLate);
      for (const node of offered) this.#considerOffer(node, player, state);
      if (canFocus(state.node, player)) state.node!.scene!.focus.set(player, state.node);
      else if (state.node || state.isOwed) this.#recover(player, state);
      if (state.entrance && !state.entrance.isShowing) state.entrance = undefined;
    }
    for (const { focus, root } of this.scenes.all) focus.forgetRemoved(root);
  }

  #placeIn(scene: Scene, player: number): WidgetNode | undefined {
    if (scene.values.passive) return undefined;
    return (
      recoverFocus(scene.focus.of(player), player) ??
      initialFocus(scene.root, player) ??
      firstFocusable(scene.root, player)
    );
  }

  #open(scene: Scene, player: number, isLate: boolean): void {
    const state = this.#players.get(player)!;
    if (scene.values.passive || !scene.isOpenTo(player)) return;
    const hadFocus = !!state.node || state.isOwed;
    const last = scene.isReturning ? recoverFocus(scene.focus.of(player), player) : undefined;
    const marked = last ?? initialFocus(scene.root, player);
    const mustFocus = scene.values.modal || (isLate && hadFocus);
    const target = marked ?? (mustFocus ? this.#placeIn(scene, player) : undefined);
    if (!target) {
      state.isOwed ||= scene.values.modal;
    } else {
      this.#move(player, target, last ? 'recovery' : 'scene');
      state.isProvisional = !marked;
    }
    if (isLate && !hadFocus && (target || scene.values.modal)) state.entrance = scene;
  }

  #considerOffer(node: WidgetNode, player: number, state: PlayerFocus): void {
    const { scene } = node;
    const target = scene && firstFocusable(node, player);
    if (!target) return;
    const current = state.node?.scene;
    const isInFront = !current || this.scenes.all.indexOf(scene) > this.scenes.all.indexOf(current);
    const isUnvisited = scene.focus.of(player).length === 0;
    if (current === scene ? state.isProvisional : isInFront && isUnvisited) {
      this.#move(player, target, 'scene');
    }
  }

  #recover(player: number, state: PlayerFocus): void {
    const { entrance, history } = state;
    const open = this.scenes.openTo(player);
    const isOver = entrance && (!entrance.isShowing || entrance.isLeaving);
    // Scenes from before the entrance were left for the game, so focus does not go back to them.
    const since = entrance ? history.slice(history.indexOf(entrance) + 1) : history;
    const visited = (isOver ? since : history).filter((scene) => open.includes(scene)).reverse();
    const others = isOver ? open.filter((scene) => scene.values.modal) : open;
    let target: WidgetNode | undefined;
    for (const scene of [...visited, ...others]) target ??= this.#placeIn(scene, player);
    this.#move(player, target, 'recovery');
    state.isOwed = !target && !isOver;
  }

  #move(player: number, to: WidgetNode | undefined, cause: FocusCause): void {
    const state = this.#players.get(player)!;
    const from = state.node;
    state.node = to;
    state.isOwed = false;
    state.isProvisional = false;
    if (from) {
      from.setState(`player-${player}`, false);
      from.setState(
        'focused',
        this.players.some((other) => this.focusOf(other) === from),
      );
    }
    if (to?.scene) {
      to.setState(`player-${player}`, true);
      to.setState('focused', true);
      to.scene.focus.set(player, to);
      removeFrom(state.history, to.scene);
      state.history.push(to.scene);
      if (cause !== 'pointer' && (cause !== 'recovery' || from?.scene === to.scene)) revealNode(to);
    }
    this.onChange({ player, from, to, cause });
  }
}
