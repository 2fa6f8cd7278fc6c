import type { HudWidget, Point } from '../../index.js';
import type { NodeKey } from '../document/scene-tree.js';
import { minus, plus } from '../geometry/plane.js';
import type { Board } from '../viewport/board.js';
import { type Gesture, type Pointing, Trial } from '../viewport/gestures/gesture.js';
import { BACKDROP, backgroundOf } from './background.js';
import { dolly, orbit, pan, type Pose, spellPose } from './camera.js';

/** What the editor reads of a live `<hud-backdrop>`. */
export interface Backdrop extends HudWidget {
  readonly pose?: Pose | null;
  readonly cameras?: readonly string[];
}

const LABEL = 'Move camera';
/** A drag over the whole height of the picture orbits this far. */
const DEGREES_IN_HEIGHT = 180;
/** What a key does, as a share of the picture's height. */
const KEY_SHARE = 1 / 36;
const KEY_DOLLY = 1.1;
const ZERO = { x: 0, y: 0 };

function steer(pose: Pose, shares: Point, isPanning: boolean): Pose {
  return isPanning ? pan(pose, shares) : orbit(pose, plus(ZERO, shares, DEGREES_IN_HEIGHT));
}

/** Moves the backdrop's camera from where it is at one moment, and writes it as `camera`. */
export class CameraRig {
  private constructor(
    private readonly board: Board,
    private readonly key: NodeKey,
    private readonly pose: Pose,
    private readonly height: number,
  ) {}

  /** There is one only while the background is being arranged, and its model has loaded. */
  static of(board: Board): CameraRig | undefined {
    const { session, preview } = board;
    const node = session.mode === 'background' ? backgroundOf(session.scene) : undefined;
    if (node?.tag !== BACKDROP) return undefined;
    const backdrop = preview.elementOf(node.key) as Backdrop | undefined;
    if (!backdrop?.pose) return undefined;
    return new CameraRig(board, node.key, backdrop.pose, backdrop.bounds.height || 1);
  }

  drag(start: Pointing, isPanning: boolean): Gesture {
    const trial = new Trial(this.board, LABEL);
    return trial.follow(({ point }) => {
      const shares = plus(ZERO, minus(point, start.point), 1 / this.height);
      trial.show(new Map([[this.key, { camera: spellPose(steer(this.pose, shares, isPanning)) }]]));
      return {};
    });
  }

  step(direction: Point, isPanning: boolean, gesture: unknown): void {
    this.#write(steer(this.pose, plus(ZERO, direction, KEY_SHARE), isPanning), gesture);
  }

  /** Goes back by some steps, or forward by fewer than none. */
  dolly(steps: number, gesture: unknown): void {
    this.#write(dolly(this.pose, KEY_DOLLY ** steps), gesture);
  }

  #write(pose: Pose, gesture: unknown): void {
    this.board.write(LABEL, new Map([[this.key, { camera: spellPose(pose) }]]), gesture);
  }
}
