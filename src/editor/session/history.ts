import type { NodeKey } from '../document/scene-tree.js';
import type { Revision, TextFile } from '../document/text-file.js';

/** The files that a step changed and the selection, on one side of it. */
export interface Moment {
  readonly revisions: ReadonlyMap<TextFile, Revision>;
  readonly selection: readonly NodeKey[];
  /** Present if the step opened another skin. */
  readonly opened?: { readonly skin: TextFile | undefined };
}

export interface Step {
  /** What it did, for "Undo Move". */
  readonly label: string;
  readonly before: Moment;
  readonly after: Moment;
  /** Steps in a row that have the same one are undone as one, as the keystrokes in a field are. */
  readonly gesture?: unknown;
}

/** Past either, the oldest steps are forgotten. */
const MAX_STEPS = 1000;
const MAX_CHARACTERS = 100_000_000;

function weightOf({ before }: Step): number {
  return [...before.revisions.values()].reduce((sum, { text }) => sum + text.length, 0);
}

/** The steps that can be undone and redone. */
export class History {
  readonly #done: Step[] = [];
  #undone: Step[] = [];

  get nextUndo(): Step | undefined {
    return this.#done.at(-1);
  }

  get nextRedo(): Step | undefined {
    return this.#undone.at(-1);
  }

  add(step: Step): void {
    const last = this.#undone.length === 0 ? this.nextUndo : undefined;
    this.#undone = [];
    if (last && step.gesture !== undefined && step.gesture === last.gesture) {
      this.#done[this.#done.length - 1] = join(last, step);
      return;
    }
    this.#done.push(step);
    let weight = this.#done.reduce((sum, each) => sum + weightOf(each), 0);
    while (this.#done.length > MAX_STEPS || (weight > MAX_CHARACTERS && this.#done.length > 1))
      weight -= weightOf(this.#done.shift()!);
  }

  /** The moment to go back to. */
  undo(): Moment | undefined {
    const step = this.#done.pop();
    if (step) this.#undone.push(step);
    return step?.before;
  }

  redo(): Moment | undefined {
    const step = this.#undone.pop();
    if (step) this.#done.push(step);
    return step?.after;
  }
}

function join(first: Step, second: Step): Step {
  const before = new Map([...second.before.revisions, ...first.before.revisions]);
  const after = new Map([...first.after.revisions, ...second.after.revisions]);
  return {
    ...first,
    before: { ...first.before, revisions: before },
    after: { ...second.after, revisions: after },
  };
}
