import { removeFrom } from '../support/basics.js';
import type { Scene } from './scene.js';

/** A stage's scenes in the order that they draw: document order, until `show` raises one. */
export class SceneStack {
  #written: readonly Scene[] = [];
  #raised: Scene[] = [];
  #all: readonly Scene[] = [];

  /** Back to front. */
  get all(): readonly Scene[] {
    return this.#all;
  }

  /** The scenes that a player's input can reach, front to back. A modal scene is the last. */
  openTo(player: number): Scene[] {
    const open: Scene[] = [];
    for (let index = this.#all.length - 1; index >= 0; index--) {
      const scene = this.#all[index]!;
      if (!scene.isShowing || scene.isLeaving || !scene.belongsTo(player)) continue;
      open.push(scene);
      if (scene.values.modal) break;
    }
    return open;
  }

  /** Takes the scenes in document order. */
  set(scenes: readonly Scene[]): void {
    this.#written = scenes;
    this.#raised = this.#raised.filter((scene) => scenes.includes(scene));
    this.sort();
  }

  raise(scene: Scene): void {
    removeFrom(this.#raised, scene);
    this.#raised.push(scene);
    this.sort();
  }

  /** A scene's `z` outranks both document order and `show`. */
  sort(): void {
    const rank = (scene: Scene): number => this.#raised.indexOf(scene);
    this.#all = this.#written.toSorted((a, b) => a.values.z - b.values.z || rank(a) - rank(b));
  }
}
