import type { Pipeline } from '../../core/tree/pipeline.js';
import { Timers } from '../../core/tree/timers.js';
import { CORE } from '../base/declarations.js';
import type { ElementCore } from '../base/element-core.js';
import { commandChain } from '../commands/chain.js';
import { type Outcome, runCommand } from '../commands/commands.js';
import { holds } from './condition.js';
import type { HudDo } from './hud-do.js';

/** What set a sequence off. */
export interface Trigger {
  /** What the `<hud-on>` listens on. */
  readonly subject: Element;
  readonly player: number;
  /** It answers a scene's closing, and so must not be ended by that. */
  readonly outlivesScene: boolean;
}

const timersByStage = new WeakMap<Pipeline, Timers>();

/** One run through the steps of a `<hud-on>`. */
export class Sequence {
  readonly #timers: Timers;
  readonly #steps: HudDo[];
  #isOver = false;
  #stopWaiting: (() => void) | undefined;
  /** How often its scene had closed when it began to wait. Absent while a step runs. */
  #closings: number | undefined;
  /** The commands that led to it with no time passing. */
  #chainLength = commandChain.length;

  constructor(
    private readonly listener: ElementCore,
    private readonly pipeline: Pipeline,
    steps: readonly HudDo[],
    private readonly trigger: Trigger,
  ) {
    this.#steps = [...steps];
    this.#timers = timersByStage.get(pipeline) ?? new Timers(pipeline);
    timersByStage.set(pipeline, this.#timers);
  }

  get isRunning(): boolean {
    const { scene } = this.listener.scope;
    const hasLostScene = this.#closings !== undefined && this.#closings !== scene?.closings;
    return !this.#isOver && (!hasLostScene || this.trigger.outlivesScene);
  }

  /** Runs steps until one has to wait. */
  proceed(): void {
    while (this.isRunning) {
      const step = this.#steps.shift();
      if (!step) break;
      if (step.delay > 0) {
        this.#delay(step);
        return;
      }
      if (this.#perform(step)) return;
    }
    this.stop();
  }

  stop(): void {
    this.#isOver = true;
    this.#stopWaiting?.();
  }

  /** Returns whether the steps after it have to wait. */
  #perform(step: HudDo): boolean {
    const { command: name, target, value } = step;
    const isPause = !name && step.delay > 0;
    if (isPause || !step[CORE].isPresent || !holds(step[CORE], step.if)) return false;
    const { subject, player } = this.trigger;
    const command = { name: name ?? '', target, value, subject, player };
    const { breaks } = commandChain;
    const outcome = runCommand(step[CORE], command, this.#chainLength);
    if (commandChain.breaks !== breaks) this.stop();
    if (!step.wait || !outcome || !this.isRunning) return false;
    this.#await(step, outcome);
    return true;
  }

  #delay(step: HudDo): void {
    const resume = this.#suspend(() => {
      this.#chainLength = 0;
      if (!this.#perform(step)) this.proceed();
    });
    this.#stopWaiting = this.#timers.after(step.delay, resume);
  }

  #await(step: HudDo, { target, ended, endEvent }: Outcome): void {
    const { time } = this.pipeline;
    const waiting = new AbortController();
    const { signal } = waiting;
    const resume = this.#suspend(() => {
      if (this.pipeline.time !== time) this.#chainLength = 0;
      this.proceed();
    });
    const resumeOnce = (): void => {
      if (!signal.aborted) resume();
    };
    const onEnd = (event: Event): void => {
      if (event.target === target)
        signal.addEventListener('abort', this.#timers.after(0, resumeOnce));
    };
    if (endEvent) target.addEventListener(endEvent, onEnd, { signal });
    ended.then(resumeOnce, (thrown: unknown) => {
      this.stop();
      step[CORE].attempt('the promise given to waitUntil()', () => {
        throw thrown;
      });
    });
    // A wait that lets the page go on is no part of an endless loop, even under a clock that stands.
    const yielded = setTimeout(() => (this.#chainLength = 0));
    this.#stopWaiting = () => {
      clearTimeout(yielded);
      waiting.abort();
    };
  }

  /** Returns what ends the wait, and then does `next` unless the sequence was ended meanwhile. */
  #suspend(next: () => void): () => void {
    // Taken now, so that a closing by its own steps does not count.
    this.#closings = this.listener.scope.scene?.closings;
    return () => {
      this.#stopWaiting?.();
      if (!this.isRunning) return;
      this.#closings = undefined;
      next();
    };
  }
}
