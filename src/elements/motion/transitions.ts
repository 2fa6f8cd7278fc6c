import type { Animation, Animator } from '../../core/animation/animator.js';
import { Glide } from '../../core/animation/glide.js';
import { completeTiming, readTiming, type Timing, toTime } from '../../core/animation/timing.js';
import { expected, inContext, quote } from '../../core/errors.js';
import { splitWords } from '../../core/support/basics.js';
import { memoize } from '../../core/support/bounded-cache.js';
import type { Declaration } from '../../core/values/declaration.js';
import type { WidgetCore } from '../base/widget-core.js';
import { PropertyChannel } from './property-channel.js';
import { isMotionReduced } from './reduced-motion.js';

const ALL = 'all';

/** Reads `value 400 ease-out, opacity 200`. */
const parseTransitions = memoize((text): [name: string, timing: Timing][] => {
  if (/^\s*(none)?\s*$/i.test(text)) return [];
  // A comma in an easing's brackets parts nothing.
  return text.split(/,(?![^(]*\))/).map((item) => {
    const [name, ...words] = splitWords(item);
    if (name && toTime(name) === undefined) return [name, completeTiming(readTiming(words))];
    throw expected('a property, a duration, an easing and a delay, such as "value 400 ease-out"');
  });
});

/** Eases the changes of one widget's properties, as its `transition` asks. */
export class Transitions implements Animation {
  #timings = new Map<Declaration | typeof ALL, Timing>();
  readonly #running = new Map<PropertyChannel, Glide>();

  constructor(
    private readonly core: WidgetCore,
    private readonly animator: Animator,
  ) {
    this.read();
  }

  /** Reads the attribute again. What is under way runs on. */
  read(): void {
    const { core } = this;
    const text = (core.values.rest('transition') as string | undefined) ?? '';
    this.#timings = new Map();
    try {
      const target = (name: string): Declaration | typeof ALL =>
        name === ALL ? ALL : core.declaration(name);
      this.#timings = new Map(parseTransitions(text).map(([name, time]) => [target(name), time]));
    } catch (thrown) {
      core.report(inContext(`transition=${quote(text)}`, thrown), 'transition');
    }
  }

  /** A rest value has changed from `previous`. */
  start(declaration: Declaration, previous: unknown): void {
    const { core } = this;
    const target = core.values.rest(declaration.name);
    if (target === previous) return;
    const named = this.#timings.get(declaration);
    const timing = named ?? this.#timings.get(ALL);
    const channel = timing && PropertyChannel.of(core, declaration.name);
    if (!channel || !(named ?? channel.mix) || isMotionReduced(core.element)) {
      this.skip(declaration);
      return;
    }
    const earlier = this.#running.get(channel);
    const glide =
      earlier?.turnTo(target, timing) ??
      new Glide(channel.mix, [channel.measured(previous), target], timing);
    this.#running.set(channel, glide);
    channel.hold(glide, true);
    if (earlier) channel.hold(earlier, false);
    if (glide.isOver) this.#end(channel);
    else this.animator.add(this);
  }

  /** Goes straight to the rest value of one property, or of all. */
  skip(declaration?: Declaration): void {
    for (const channel of this.#running.keys()) {
      if (!declaration || channel.declaration === declaration) this.#end(channel);
    }
  }

  advance(deltaMs: number): void {
    for (const glide of this.#running.values()) glide.elapsed += deltaMs;
    for (const channel of this.#running.keys()) {
      if (this.#running.get(channel)!.isOver) this.#end(channel);
      else channel.refresh();
    }
  }

  #end(channel: PropertyChannel): void {
    const glide = this.#running.get(channel);
    this.#running.delete(channel);
    if (this.#running.size === 0) this.animator.remove(this);
    if (glide) channel.hold(glide, false);
  }
}
