import { parseEasing } from '../../core/animation/easing.js';
import { completeTiming, type Timing } from '../../core/animation/timing.js';
import { inContext, quote } from '../../core/errors.js';
import { isPlainObject } from '../../core/support/basics.js';
import { suggest } from '../../core/support/suggest.js';
import { parseNumber } from '../../core/values/number.js';
import type { ElementCore } from '../base/element-core.js';
import { type MotionSetting, motionType } from './hooks.js';
import { PropertyChannel } from './property-channel.js';

/** By property: the value to go to, or an array of the values to go through. */
export type TweenValues = Readonly<Record<string, unknown>>;

export interface TweenOptions {
  /** Milliseconds: 200 by default, or as long as a spring takes. */
  readonly duration?: number | undefined;
  /** Milliseconds before it starts. */
  readonly delay?: number | undefined;
  /** A CSS easing or a spring, for the whole way. `linear` by default. */
  readonly easing?: string | undefined;
  /** `full` plays it even where motion is reduced. */
  readonly motion?: MotionSetting | undefined;
}

/** An animation that code has started. */
export interface Tween {
  /** Resolves when it is over, for whatever reason. */
  readonly finished: Promise<void>;
  /** Goes to its end at once. */
  finish(): void;
  /** Lets go, and changes nothing. */
  cancel(): void;
}

/** A call of `tween`, checked. */
export interface TweenPlan {
  /** Two values or more for each. A first one that is `undefined` stands for wherever it then is. */
  readonly paths: Map<PropertyChannel, unknown[]>;
  readonly timing: Timing;
  readonly motion: MotionSetting | undefined;
}

const OPTIONS = ['duration', 'delay', 'easing', 'motion'];

function read<Value>(name: string, input: unknown, parse: (input: unknown) => Value): Value {
  try {
    return parse(input);
  } catch (thrown) {
    throw inContext(`tween() has ${name}: ${quote(input)}`, thrown);
  }
}

function readPath(channel: PropertyChannel, name: string, given: unknown): unknown[] {
  const inputs: unknown[] = Array.isArray(given) && given.length > 0 ? given : [given];
  const values = inputs.map((input) => read(name, input, (value) => channel.parse(value)));
  return values.length > 1 ? values : [undefined, ...values];
}

/** Throws if the call is wrong, before anything has changed. */
export function planTween(core: ElementCore, values: unknown, options: unknown): TweenPlan {
  if (!isPlainObject(values) || !isPlainObject(options)) {
    throw new TypeError('tween() takes two objects, such as ({opacity: [1, 0]}, {duration: 300}).');
  }
  for (const name of Object.keys(options).filter((key) => !OPTIONS.includes(key))) {
    const hint = suggest(name, OPTIONS) || ` Use ${OPTIONS.join(', ')}.`;
    throw new TypeError(`tween() has no option "${name}".${hint}`);
  }
  const option = <Value>(name: string, parse: (input: unknown) => Value): Value | undefined =>
    options[name] === undefined ? undefined : read(name, options[name], parse);
  const paths = Object.entries(values).map(([name, given]) => {
    const channel = PropertyChannel.of(core, name);
    return [channel, readPath(channel, name, given)] as const;
  });
  return {
    paths: new Map(paths),
    timing: completeTiming({
      duration: option('duration', (input) => parseNumber(input, 0)),
      delay: option('delay', (input) => parseNumber(input, 0)),
      easing: option('easing', (input) => parseEasing(String(input).trim())),
    }),
    motion: option('motion', (input) => motionType.parse(input)),
  };
}
