import { Timers } from '../../core/animation/timers.js';
import type { Pipeline } from '../../core/tree/pipeline.js';
import type { Scene } from '../../core/tree/scene.js';
import { CORE } from '../base/declarations.js';
import type { ElementCore } from '../base/element-core.js';
import { widgetCoreOf } from '../base/widget-core.js';
import { commandChain } from '../commands/chain.js';
import { type Outcome, runCommand } from '../commands/commands.js';
import { tenanciesOf } from '../list/tenancy.js';
import { motionOf } from '../motion/hooks.js';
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

/** Milliseconds until a clip, or the exit of a widget, ends. Time stands still in a hidden scene. */
function timeLeftOf(target: Element & { [CORE]?: ElementCore; timeLeft?: number }): number {
  if (target[CORE]?.scope.scene?.isShowing === false) return Infinity;
  const widget = widgetCoreOf(target);
  return (widget ? motionOf(widget)?.presence.exitTimeLeft : target.timeLeft) ?? Infinity;
}

/** One run through the steps of a `<hud-on>`. */
export class Sequence {
  readonly #timers: Timers;
  readonly #steps: HudDo[];
  #isOver = false;
  #stopWaiting: (() => void) | undefined;
  /** Its scene when it began to wait, and how often that had closed. Absent while a step runs. */
  #waitsIn: { readonly scene: Scene; readonly closings: number } | undefined;
  /** Stand for the items whose rows it began in. */
  readonly #tenancies: readonly object[];
  /** The commands that led to it with no time passing. */
  #chainLength = commandChain.length;

  constructor(
    private readonly listener: ElementCore,
    private readonly pipeline: Pipeline,
    steps: readonly HudDo[],
    private readonly trigger: Trigger,
  ) {
    this.#steps = [...steps];
    this.#tenancies = tenanciesOf(listener.scope);
    this.#timers = timersByStage.get(pipeline) ?? new Timers(pipeline);
    timersByStage.set(pipeline, this.#timers);
  }

  get isRunning(): boolean {
    const { scope } = this.listener;
    if (this.#isOver || scope.stage?.pipeline !== this.pipeline) return false;
    const tenancies = tenanciesOf(scope);
    if (!this.#tenancies.every((tenancy) => tenancies.includes(tenancy))) return false;
    const hasLostScene = this.#waitsIn?.closings !== this.#waitsIn?.scene.closings;
    return !hasLostScene || this.trigger.outlivesScene;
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
    // An earlier step may have just written to a store, and bindings follow only once a frame.
    step[CORE].bindings?.forEach((binding) => binding.run());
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
    if (endEvent) this.#watchForEnd(target, endEvent, signal, resumeOnce);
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

  /** Goes on at the very moment of an end. Its promise tells of it only once `tick` has returned. */
  #watchForEnd(target: Element, type: string, signal: AbortSignal, resume: () => void): void {
    const timers = this.#timers;
    const onEnd = (): void => {
      if (!signal.aborted) signal.addEventListener('abort', timers.after(0, resume));
    };
    const widget = widgetCoreOf(target);
    if (widget) motionOf(widget)?.presence.afterDismissal(onEnd);
    target.addEventListener(type, (event) => event.target === target && onEnd(), { signal });
    const forget = timers.expect(() => timeLeftOf(target));
    signal.addEventListener('abort', forget);
  }

  /** Returns what ends the wait, and then does `next` unless the sequence was ended meanwhile. */
  #suspend(next: () => void): () => void {
    // Taken now, so that a closing by its own steps does not count.
    const { scene } = this.listener.scope;
    this.#waitsIn = scene && { scene, closings: scene.closings };
    return () => {
      this.#stopWaiting?.();
      if (!this.isRunning) return;
      this.#waitsIn = undefined;
      next();
    };
  }
}
