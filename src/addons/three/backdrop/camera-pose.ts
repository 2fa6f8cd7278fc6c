import { expected } from '../../../core/errors.js';
import { clamp, isObject, splitWords } from '../../../core/support/basics.js';
import { toNumber } from '../../../core/values/number.js';
import type { PropertyType } from '../../../core/values/types.js';

export type Triple = readonly [x: number, y: number, z: number];

/** Where a camera stands and what it looks at, in the file's own space, with y up. */
export interface CameraPose {
  readonly position: Triple;
  readonly target: Triple;
  /** The angle from the top of the picture to its bottom, in degrees. */
  readonly fov: number;
}

/** One view's part in a blend. A view that is text is a camera's name. */
export interface Share<View = string | CameraPose> {
  readonly weight: number;
  readonly view: View;
}

export const DEFAULT_FOV = 45;
const [NARROWEST, WIDEST] = [1, 179];
const POSE = 'a pose such as "position 0 2 6 target 0 1 0 fov 45"';
const LOOKS_LIKE_POSE = /^((position|target|fov)\s+[-+.\d]|([-+.\d]+[\s,]+){2})/;
const POSE_PARTS = /^position (\S+ \S+ \S+)(?: target (\S+ \S+ \S+))?(?: fov (\S+))?$/;
const WEIGHTED = /^(-?[\d.]+)% (.+)$/;

const round = (value: number): number => Number(value.toFixed(4));

function numbersIn(text: string): number[] {
  const numbers = splitWords(text).map(toNumber);
  if (numbers.every((number) => number !== undefined)) return numbers;
  throw expected(POSE);
}

function parsePose(text: string): CameraPose {
  const [, from, to = '0 0 0', angle] = POSE_PARTS.exec(splitWords(text).join(' ')) ?? [];
  if (!from) throw expected(POSE);
  const [position, target] = [from, to].map(numbersIn) as unknown as [Triple, Triple];
  const [fov = DEFAULT_FOV] = numbersIn(angle ?? '');
  if (fov < NARROWEST || fov > WIDEST) throw expected(`a fov from ${NARROWEST} to ${WIDEST}`);
  return { position, target, fov };
}

/** A pose as the `camera` attribute spells it. */
function formatPose({ position, target, fov }: CameraPose): string {
  const spell = (point: Triple): string => point.map(round).join(' ');
  return `position ${spell(position)} target ${spell(target)} fov ${round(fov)}`;
}

function parseView(text: string): string | CameraPose {
  return LOOKS_LIKE_POSE.test(text) ? parsePose(text) : text;
}

/** Reads a name, a pose, or a blend of those such as `25% Wide + 75% Close`. */
export function parseCamera(text: string): Share[] {
  if (!WEIGHTED.test(text)) return [{ weight: 1, view: parseView(text) }];
  const shares = text.split(/ \+ (?=-?[\d.]+% )/).map((part) => {
    const [, percent, view = ''] = WEIGHTED.exec(part) ?? [];
    return { weight: Number(percent) / 100, view: parseView(view) };
  });
  if (Math.abs(totalWeight(shares) - 1) < 0.001) return shares;
  throw expected('shares that add up to 100%');
}

function totalWeight(shares: readonly Share[]): number {
  return shares.reduce((sum, { weight }) => sum + weight, 0);
}

export function blendPoses(shares: readonly Share<CameraPose>[]): CameraPose {
  const mean = (read: (pose: CameraPose) => number): number =>
    shares.reduce((sum, { weight, view }) => sum + weight * read(view), 0) / totalWeight(shares);
  const meanPoint = (key: 'position' | 'target'): Triple => [
    mean((pose) => pose[key][0]),
    mean((pose) => pose[key][1]),
    mean((pose) => pose[key][2]),
  ];
  const fov = mean((pose) => pose.fov);
  return {
    position: meanPoint('position'),
    target: meanPoint('target'),
    fov: clamp(fov, NARROWEST, WIDEST),
  };
}

/** Each name once, and all poses as one, so that a transition cut short again and again stays short. */
function formatShares(shares: readonly Share[]): string {
  const weights = new Map<string, number>();
  const poses: Share<CameraPose>[] = [];
  for (const { weight, view } of shares) {
    if (typeof view === 'string') weights.set(view, (weights.get(view) ?? 0) + weight);
    else poses.push({ weight, view });
  }
  if (totalWeight(poses) !== 0) weights.set(formatPose(blendPoses(poses)), totalWeight(poses));
  const parts = [...weights].filter(([, weight]) => round(weight * 100) !== 0);
  if (parts.length === 1) return parts[0]![0];
  return parts.map(([view, weight]) => `${round(weight * 100)}% ${view}`).join(' + ');
}

function scaled(text: string, factor: number): Share[] {
  return parseCamera(text).map(({ weight, view }) => ({ weight: weight * factor, view }));
}

function spellObject(input: object): string {
  const { position, target = [0, 0, 0], fov = DEFAULT_FOV } = input as Partial<CameraPose>;
  const numbers = [position, target].flat();
  if (numbers.length !== 6 || ![...numbers, fov].every(Number.isFinite))
    throw expected('a pose such as {position: [0, 2, 6], target: [0, 1, 0], fov: 45}');
  return formatPose({ position: position!, target, fov });
}

export const cameraType: PropertyType<string> = {
  parse(input) {
    const text = isObject(input) ? spellObject(input) : String(input).trim();
    parseCamera(text);
    return text;
  },
  mix: (from, to, progress) =>
    formatShares([...scaled(from, 1 - progress), ...scaled(to, progress)]),
};
