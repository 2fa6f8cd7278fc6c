import type { Point } from '../../../index.js';
import type { Writes } from '../../session/session.js';
import type { Board } from '../board.js';

/** A pointer at one moment. */
export interface Pointing {
  /** In the scene's units. */
  readonly point: Point;
  /** In the viewport's pixels. */
  readonly inView: Point;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  /** Ctrl, or Command. */
  readonly modKey: boolean;
}

export type Line = readonly [from: Point, to: Point];

/** What a gesture draws over the stage, in the scene's units. */
export interface Marks {
  readonly guides?: readonly Line[];
  /** Where a widget would go in a stack, or the face that a dock would hold on to. */
  readonly goal?: Line | undefined;
  readonly wire?: Line;
  readonly outlines?: readonly (readonly Point[])[];
  readonly marquee?: readonly Point[];
  /** A few words beside the pointer. */
  readonly readout?: string;
  /** Letting go here would do nothing. */
  readonly isRefused?: boolean;
}

/** A drag. It changes no file before `finish`, and `cancel` leaves no trace. */
export interface Gesture {
  move(pointing: Pointing): Marks;
  finish?(): void;
  cancel?(): void;
}

/** Attributes that show on the stage during a drag, and are written as one step at its end. */
export class Trial {
  #writes: Writes | undefined;

  constructor(
    private readonly board: Board,
    private readonly label: string,
  ) {}

  show(writes: Writes): void {
    const { preview } = this.board;
    preview.endTrials();
    this.#writes = this.board.unbound(writes);
    preview.try(this.#writes);
  }

  follow(move: Gesture['move']): Gesture {
    const { preview, session } = this.board;
    const finish = (): void => {
      preview.endTrials();
      if (this.#writes) session.write(this.label, this.#writes);
    };
    return { move, finish, cancel: () => preview.endTrials() };
  }
}
