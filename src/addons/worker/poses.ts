import type { Clip, Pose } from '../../core/paint/draw-item.js';
import type { Rgba } from '../../core/values/color.js';

// A pose is packed as its item's id, flags, x, y and opacity. Then, for each flag, what else changed.
const TURNED = 1;
const TINTED = 2;
const CLIPPED = 4;
const LONGEST = 14;

/** Packs poses into numbers, which can be handed to a worker without a copy. */
export class PoseWriter {
  #numbers = new Float64Array(64 * LONGEST);
  #length = 0;

  /** `clip` is the place of a new clip in the update's list, or -1 if the item keeps its own. */
  write(id: number, { matrix, opacity, tint }: Pose, last: Pose, clip: number): void {
    if (this.#length + LONGEST > this.#numbers.length) this.#grow();
    const numbers = this.#numbers;
    const { a, b, c, d } = last.matrix;
    const isTurned = matrix.a !== a || matrix.b !== b || matrix.c !== c || matrix.d !== d;
    let at = this.#length;
    numbers[at++] = id;
    numbers[at++] = (isTurned ? TURNED : 0) | (tint ? TINTED : 0) | (clip < 0 ? 0 : CLIPPED);
    numbers[at++] = matrix.e;
    numbers[at++] = matrix.f;
    numbers[at++] = opacity;
    if (isTurned) {
      numbers[at++] = matrix.a;
      numbers[at++] = matrix.b;
      numbers[at++] = matrix.c;
      numbers[at++] = matrix.d;
    }
    if (tint) for (const channel of tint) numbers[at++] = channel;
    if (clip >= 0) numbers[at++] = clip;
    this.#length = at;
  }

  take(): Float64Array<ArrayBuffer> {
    const packed = this.#numbers.slice(0, this.#length);
    this.#length = 0;
    return packed;
  }

  #grow(): void {
    const larger = new Float64Array(this.#numbers.length * 2);
    larger.set(this.#numbers);
    this.#numbers = larger;
  }
}

/** Gives each item that `numbers` names its new pose. An item's first pose follows `UNPOSED`. */
export function readPoses(
  numbers: Float64Array,
  clips: readonly Clip[],
  itemOf: (id: number) => { pose: Pose },
): void {
  let at = 0;
  const next = (): number => numbers[at++]!;
  while (at < numbers.length) {
    const item = itemOf(next());
    const flags = next();
    const e = next();
    const f = next();
    const opacity = next();
    const { a, b, c, d } =
      flags & TURNED ? { a: next(), b: next(), c: next(), d: next() } : item.pose.matrix;
    const tint: Rgba | undefined = flags & TINTED ? [next(), next(), next(), next()] : undefined;
    const clip = flags & CLIPPED ? clips[next()]! : item.pose.clip;
    item.pose = { matrix: { a, b, c, d, e, f }, opacity, tint, clip };
  }
}
