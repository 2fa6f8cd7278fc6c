import { translate } from '../geometry/matrix.js';
import { ORIGIN, type Point } from '../geometry/rect.js';
import type { Pose } from '../paint/draw-item.js';
import type { WidgetNode } from './node.js';
import type { Scene } from './scene.js';

/**
 * What makes a node a popup. It keeps its parent, for focus and for what hides or disables it, but
 * is laid out, posed, drawn and hit as if it stood alone over every scene.
 */
export interface Lift {
  /** A higher level is in front. Within one, the popup that opened last is. */
  readonly level: number;
  /** Whether pointers can land on it. */
  readonly isHittable: boolean;
  /** The scene that lays it out, while it is open. */
  readonly scene: Scene | undefined;
  /** The widget whose language and direction it takes. */
  readonly invoker: WidgetNode | undefined;
  /** Its corner in the scenes' units. It is neither seen nor hit until it has one. */
  readonly position: Point | undefined;
  /** Called in each update while it is open, once everything has been posed. */
  follow(): void;
}

/** What a popup has in place of its parent's pose: no mask, no transform and no tint. */
export function liftedPose({ position }: Lift, rootPose: Pose): Pose {
  const { x, y } = position ?? ORIGIN;
  return { ...rootPose, matrix: translate(rootPose.matrix, x, y), opacity: position ? 1 : 0 };
}
