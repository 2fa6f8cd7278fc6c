import { Countdown } from '../../core/animation/countdown.js';
import type { Animator } from '../../core/animation/animator.js';

/** After so long a pause, the next letter starts a new search. */
const PAUSE_MS = 1000;

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The character that a key types, unless it is part of a shortcut. */
export function typedCharacter(event: KeyboardEvent): string | undefined {
  const isChord = (event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph');
  return /^.$/u.test(event.key) && !isChord && !event.metaKey ? event.key : undefined;
}

/** Finds a choice by the start of its label, whatever the case and the accents. */
export class TypedSearch {
  #typed = '';
  readonly #pause: Countdown;

  constructor(animator: Animator) {
    this.#pause = new Countdown(animator);
  }

  get isUnderWay(): boolean {
    return this.#typed !== '';
  }

  /** The index of the label that the text typed so far leads to from `current`, or -1. */
  type(character: string, labels: readonly string[], current: number): number {
    const letter = fold(character);
    const typed = (this.#typed += letter);
    this.#pause.start(PAUSE_MS, () => this.reset());
    const seek = (start: string, from: number): number => {
      const found = labels.flatMap((label, at) => (fold(label.trim()).startsWith(start) ? at : []));
      return found.find((at) => at >= from) ?? found[0] ?? -1;
    };
    // One letter, again and again, goes round the labels that start with it.
    const isOneLetter = typed.replaceAll(letter, '') === '';
    return isOneLetter ? seek(letter, current + 1) : seek(typed, current);
  }

  reset(): void {
    this.#typed = '';
    this.#pause.stop();
  }
}
