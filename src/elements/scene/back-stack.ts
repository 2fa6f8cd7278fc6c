import type { Scene } from '../../core/tree/scene.js';
import { elementOf } from '../base/widget-core.js';
import { perStage, type StageServices } from '../scope/stage-services.js';

/** What the stack needs of a scene's element. */
export interface StackedScene extends HTMLElement {
  readonly persistent: boolean;
  /** It is out of sight, but still open. */
  isAside: boolean;
  close(): void;
  setAside(): void;
  hideAside(): void;
  bringBack(): void;
}

/** A scene that was pushed, and those whose place it took. */
export interface Push {
  readonly scene: StackedScene;
  beneath: StackedScene[];
}

export function elementOfScene({ root }: Scene): StackedScene {
  return elementOf(root) as StackedScene;
}

/** Which scenes of a stage come back when which others close. */
export class BackStack {
  /** The latest last. */
  pushes: Push[] = [];

  static readonly of = perStage(() => new BackStack());

  /** Sets aside the scenes that `scene` takes the place of. Call it before that one shows. */
  push(scene: Scene): void {
    const { player } = scene.values;
    const isOpen = (some: Scene): boolean => some.isShowing && !some.isLeaving;
    const beneath = scene.pipeline.scenes.all
      .filter((other) => other !== scene && isOpen(other) && !other.values.passive)
      .filter(({ values }) => player === undefined || values.player === player)
      .map(elementOfScene)
      .filter(({ persistent }) => !persistent);
    const element = elementOfScene(scene);
    // Pushing twice, as by a double click, is still one step to go back.
    const earlier = isOpen(scene) && this.pushes.findLast((push) => push.scene === element);
    if (earlier) earlier.beneath.push(...beneath);
    else this.pushes.push({ scene: element, beneath });
    for (const other of beneath) other.setAside();
  }

  /** A scene is closing. If it was itself set aside, what it covers waits for what covers it. */
  leave(scene: StackedScene, wasAside: boolean): void {
    const { pushes } = this;
    const index = pushes.findLastIndex((push) => push.scene === scene);
    const beneath = index < 0 ? [] : pushes.splice(index, 1)[0]!.beneath;
    const cover = wasAside && pushes.findLast((push) => push.beneath.includes(scene));
    if (cover)
      cover.beneath = cover.beneath.flatMap((other) => (other === scene ? beneath : other));
    else for (const other of beneath) other.bringBack();
  }
}

/** Closes every scene that is not persistent, from front to back, and brings none back. */
export function closeScenes(stage: StageServices): void {
  stage.update();
  BackStack.of(stage).pushes = [];
  const open = stage.pipeline.scenes.all
    .map(elementOfScene)
    .filter((scene) => !scene.persistent && (!scene.hidden || scene.isAside));
  for (const scene of open.reverse()) scene.close();
}
