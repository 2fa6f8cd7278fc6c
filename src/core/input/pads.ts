import type { Point } from '../geometry/rect.js';
import { clamp } from '../support/basics.js';
import { type Reading, readStick, withoutDeadZone } from './analog-input.js';

/** Whose glyphs show a device's bindings. */
export type Family = 'keyboard' | 'xbox' | 'playstation' | 'nintendo';

/** What is read of the web's `Gamepad`. */
export interface PadState {
  readonly id: string;
  readonly index: number;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean; readonly value: number }[];
}

export function deviceOf({ index }: PadState): string {
  return `gamepad-${index}`;
}

/** A pad's `id` has no fixed form, but holds its name, its maker's USB number, or both. */
export function familyOf({ id }: PadState): Family {
  if (/(^|vendor: )0?54c\b|playstation|dualshock|dualsense/i.test(id)) return 'playstation';
  return /(^|vendor: )0?57e\b|nintendo|joy-con|^pro controller/i.test(id) ? 'nintendo' : 'xbox';
}

/** The tilt of the stick that has a pair of axes: 0 is the left stick, and 1 the right. */
export function tiltOf({ axes }: PadState, stick: number): Point {
  return withoutDeadZone({ x: axes[2 * stick] ?? 0, y: axes[2 * stick + 1] ?? 0 });
}

export function readPad(pad: PadState): Reading[] {
  const device = deviceOf(pad);
  const readings: Reading[] = pad.buttons.map(({ pressed, value }, index) => ({
    device,
    binding: `button:${index}`,
    level: clamp(value || Number(pressed), 0, 1),
  }));
  for (let axis = 0; axis < pad.axes.length; axis += 2) {
    const halves = [`${axis}-`, `${axis}+`, `${axis + 1}-`, `${axis + 1}+`];
    const controls = halves.map((half) => ({ device, binding: `axis:${half}` }));
    readings.push(...readStick(tiltOf(pad, axis / 2), controls));
  }
  return readings;
}
