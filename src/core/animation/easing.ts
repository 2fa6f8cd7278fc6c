import bezier from 'bezier-easing';
import { expected } from '../errors.js';
import { mix, splitWords } from '../support/basics.js';
import { memoize } from '../support/bounded-cache.js';
import { toNumber } from '../values/number.js';
import { createSpring, type Spring } from './spring.js';

/** Takes progress through a segment, from 0 to 1, to progress between its values. */
export interface Easing {
  (progress: number): number;
  /** @internal Present if it is one. */
  readonly spring?: Spring;
}

const KEYWORDS = new Map([
  ['ease', 'cubic-bezier(0.25, 0.1, 0.25, 1)'],
  ['ease-in', 'cubic-bezier(0.42, 0, 1, 1)'],
  ['ease-out', 'cubic-bezier(0, 0, 0.58, 1)'],
  ['ease-in-out', 'cubic-bezier(0.42, 0, 0.58, 1)'],
  ['step-start', 'steps(1, start)'],
  ['step-end', 'steps(1, end)'],
  ['spring', 'spring(0.4)'],
]);

function cubicBezier(terms: string[]): Easing | undefined {
  const [x1 = NaN, y1, x2 = NaN, y2] = terms.map(toNumber);
  const isValid = terms.length === 4 && x1 >= 0 && x1 <= 1 && x2 >= 0 && x2 <= 1;
  return isValid && y1 !== undefined && y2 !== undefined ? bezier(x1, y1, x2, y2) : undefined;
}

function steps([countText, position = 'end', ...rest]: string[]): Easing | undefined {
  const count = toNumber(countText) ?? 0;
  const jump = /^(?:jump-)?(start|end)$|^jump-(none|both)$/.exec(position)?.slice(1).join('');
  const jumps = count + (jump === 'both' ? 1 : 0) - (jump === 'none' ? 1 : 0);
  if (!jump || rest.length > 0 || !Number.isInteger(count) || Math.min(count, jumps) < 1) {
    return undefined;
  }
  const lead = jump === 'start' || jump === 'both' ? 1 : 0;
  return (progress) => Math.min(Math.floor(progress * count) + lead, jumps) / jumps;
}

interface Stop {
  input: number | undefined;
  readonly output: number;
}

/** Gives every stop an input, as CSS does: never falling, and evenly spread where none is written. */
function spreadInputs(stops: Stop[]): void {
  stops[0]!.input ??= 0;
  stops.at(-1)!.input ??= 1;
  let known = 0;
  stops.forEach((stop, index) => {
    if (stop.input === undefined) return;
    const from = stops[known]!.input!;
    stop.input = Math.max(stop.input, from);
    for (let between = known + 1; between < index; between++) {
      stops[between]!.input = mix(from, stop.input, (between - known) / (index - known));
    }
    known = index;
  });
}

function piecewiseLinear(terms: string[]): Easing | undefined {
  const stops: Stop[] = [];
  for (const words of terms.map(splitWords)) {
    const inputs = words.filter((word) => word.endsWith('%')).map((word) => parseFloat(word) / 100);
    const [output, ...rest] = words.filter((word) => !word.endsWith('%')).map(toNumber);
    if (output === undefined || rest.length > 0 || inputs.length > 2) return undefined;
    if (inputs.some(Number.isNaN)) return undefined;
    for (const input of inputs.length > 0 ? inputs : [undefined]) stops.push({ input, output });
  }
  if (terms.length < 2) return undefined;
  spreadInputs(stops);
  return (progress) => {
    const last = stops.findLastIndex((stop) => stop.input! <= progress);
    const index = Math.min(Math.max(last, 0), stops.length - 2);
    const [from, to] = [stops[index]!, stops[index + 1]!];
    const span = to.input! - from.input!;
    return span === 0 ? to.output : mix(from.output, to.output, (progress - from.input!) / span);
  };
}

/** Takes a bounce from 0 to 1; or a stiffness, a damping and, if it is not 1, a mass. */
function spring(terms: string[]): Easing | undefined {
  const numbers = terms.map((term) => toNumber(term) ?? NaN);
  const [first = NaN, damping = NaN, mass = 1] = numbers;
  const isBounce = terms.length === 1 && first >= 0 && first < 1;
  const isPhysical = terms.length > 1 && terms.length <= 3 && numbers.every((term) => term > 1e-9);
  if (!isBounce && !isPhysical) return undefined;
  const made = isBounce
    ? createSpring(1 - first)
    : createSpring(damping / (2 * Math.sqrt(first * mass)), Math.sqrt(first / mass));
  return Object.assign((progress: number) => made.travel(progress), { spring: made });
}

const FUNCTIONS = new Map([
  ['spring', spring],
  ['cubic-bezier', cubicBezier],
  ['steps', steps],
  ['linear', piecewiseLinear],
]);

/** Whether a word is meant as an easing, rightly written or not. */
export function isEasing(word: string): boolean {
  const name = word.toLowerCase().split('(')[0]!;
  return KEYWORDS.has(name) || FUNCTIONS.has(name);
}

/** Reads any CSS easing, or a spring. */
export const parseEasing = memoize((text): Easing => {
  const css = text.toLowerCase();
  if (css === 'linear') return (progress) => progress;
  const [, name = '', terms = ''] = /^([a-z-]+)\((.*)\)$/s.exec(KEYWORDS.get(css) ?? css) ?? [];
  const easing = FUNCTIONS.get(name)?.(terms.split(',').map((term) => term.trim()));
  if (easing) return easing;
  throw expected('an easing, such as "ease-out", "cubic-bezier(0.2, 0, 0, 1)" or "spring(0.4)"');
});
