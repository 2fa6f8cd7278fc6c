import type { Animation, Animator } from '../animation/animator.js';
import type { Sprite } from '../paint/sprite.js';
import { isShown } from './ancestry.js';
import type { WidgetNode } from './node.js';

const playbacks = new WeakMap<WidgetNode, Playback>();

/** The clock of the moving pictures in one widget. It runs only while they are being drawn. */
class Playback implements Animation {
  #now = 0;
  /** When one of the pictures next changes. */
  #due = Infinity;
  /** When each picture of this painting, and of the one before, was first drawn. */
  #starts = new Map<Sprite, number>();
  #previousStarts = this.#starts;
  #animator: Animator | undefined;

  constructor(private readonly node: WidgetNode) {}

  startPainting(): void {
    this.#animator?.remove(this);
    this.#due = Infinity;
    this.#previousStarts = this.#starts;
    this.#starts = new Map();
  }

  frameOf(sprite: Sprite): Sprite {
    if (!sprite.animation) {
      this.#wakeIn(0);
      return sprite;
    }
    const { steps, loops } = sprite.animation;
    const start = this.#previousStarts.get(sprite) ?? this.#now;
    this.#starts.set(sprite, start);
    const total = steps.reduce((sum, step) => sum + step.duration, 0);
    let time = loops ? (this.#now - start) % total : this.#now - start;
    for (const step of steps) {
      time -= step.duration;
      if (time >= 0) continue;
      this.#wakeIn(-time);
      return step.sprite;
    }
    return steps.at(-1)!.sprite;
  }

  advance(deltaMs: number): void {
    this.#now += deltaMs;
    if (this.#now < this.#due && isShown(this.node)) return;
    // Painting starts the clock again, unless the widget no longer shows.
    this.#animator?.remove(this);
    this.node.invalidate('paint');
  }

  #wakeIn(delay: number): void {
    this.#due = Math.min(this.#due, this.#now + delay);
    this.#animator = this.node.scene?.animator;
    this.#animator?.add(this);
  }
}

/** Call before each painting of a widget. A picture that it then leaves out starts afresh later. */
export function startPainting(node: WidgetNode): void {
  playbacks.get(node)?.startPainting();
}

/** What an animated or a live sprite shows now. The widget is painted again when that changes. */
export function presentFrame(node: WidgetNode, sprite: Sprite): Sprite {
  const { isLive, isAnnounced } = sprite.texture;
  if (!sprite.animation && (!isLive || isAnnounced)) return sprite;
  const playback = playbacks.get(node) ?? new Playback(node);
  playbacks.set(node, playback);
  return playback.frameOf(sprite);
}
