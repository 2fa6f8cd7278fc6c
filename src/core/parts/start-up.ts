import type { AnyClass, Part } from './part.js';

interface Waiter {
  readonly type: AnyClass<Part>;
  readonly stage: string;
  readonly resolve: (part: Part | undefined) => void;
}

/** The named stages that one owner's parts have reached, and the parts that wait for them. */
export class StartUp {
  readonly #reached = new Map<Part, Set<string>>();
  readonly #waiters = new Set<Waiter>();

  reach(part: Part, stage: string): void {
    this.#reached.set(part, (this.#reached.get(part) ?? new Set<string>()).add(stage));
    for (const waiter of this.#waiters) {
      if (waiter.stage === stage && part instanceof waiter.type) this.#answer(waiter, part);
    }
  }

  waitFor(type: AnyClass<Part>, stage: string, signal: AbortSignal): Promise<Part | undefined> {
    if (signal.aborted) return Promise.resolve(undefined);
    for (const [part, stages] of this.#reached) {
      if (part instanceof type && stages.has(stage)) return Promise.resolve(part);
    }
    return new Promise((resolve) => {
      const waiter = { type, stage, resolve };
      this.#waiters.add(waiter);
      signal.addEventListener('abort', () => this.#answer(waiter, undefined));
    });
  }

  forget(part: Part): void {
    this.#reached.delete(part);
  }

  #answer(waiter: Waiter, part: Part | undefined): void {
    this.#waiters.delete(waiter);
    waiter.resolve(part);
  }
}
