import type { Point } from '../../index.js';
import { spell } from '../geometry/lengths.js';
import { clamp } from '../geometry/plane.js';

type Triple = readonly [x: number, y: number, z: number];

/** A backdrop's `pose`. The editor knows it only by its shape, so that it needs no three.js. */
export interface Pose {
  readonly position: Triple;
  readonly target: Triple;
  readonly fov: number;
}

/** Straight above its target, a camera would not know which way is up. */
const STEEPEST = (89 * Math.PI) / 180;
/** Poses are written with four decimals, which must still tell the two points apart. */
const [NEAREST, FURTHEST] = [0.01, 1e6];

function sum(point: Triple, step: Triple, times: number): Triple {
  return [point[0] + step[0] * times, point[1] + step[1] * times, point[2] + step[2] * times];
}

/** Where a camera stands, as seen from its target. */
function bearingOf({ position, target }: Pose): { yaw: number; pitch: number; reach: number } {
  const [x, y, z] = sum(position, target, -1);
  return {
    yaw: Math.atan2(x, z),
    pitch: Math.atan2(y, Math.hypot(x, z)),
    reach: Math.hypot(x, y, z),
  };
}

function heading(yaw: number, pitch: number): Triple {
  return [Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch), Math.cos(pitch) * Math.cos(yaw)];
}

/** Goes round the target, so that the model seems to turn right and down by some degrees. */
export function orbit(pose: Pose, degrees: Point): Pose {
  const { yaw, pitch, reach } = bearingOf(pose);
  const [across, down] = [(degrees.x * Math.PI) / 180, (degrees.y * Math.PI) / 180];
  const way = heading(yaw - across, clamp(pitch + down, -STEEPEST, STEEPEST));
  return { ...pose, position: sum(pose.target, way, reach) };
}

/** Slides the camera, so that its target seems to go right and down by shares of the picture's height. */
export function pan(pose: Pose, shares: Point): Pose {
  const { yaw, pitch, reach } = bearingOf(pose);
  const height = 2 * reach * Math.tan((pose.fov * Math.PI) / 360);
  const [right, up] = [heading(yaw + Math.PI / 2, 0), heading(yaw, pitch + Math.PI / 2)];
  const slide = (point: Triple): Triple =>
    sum(sum(point, right, -shares.x * height), up, shares.y * height);
  return { ...pose, position: slide(pose.position), target: slide(pose.target) };
}

/** Multiplies the distance to the target. */
export function dolly(pose: Pose, factor: number): Pose {
  const { yaw, pitch, reach } = bearingOf(pose);
  const position = sum(pose.target, heading(yaw, pitch), clamp(reach * factor, NEAREST, FURTHEST));
  return { ...pose, position };
}

export function spellPose({ position, target, fov }: Pose): string {
  const point = (triple: Triple): string => triple.map((value) => spell(value, 4)).join(' ');
  return `position ${point(position)} target ${point(target)} fov ${spell(fov)}`;
}
