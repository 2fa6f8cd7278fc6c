import type { Point } from '../geometry/rect.js';
import { type Control, type HeldInput, keyOf } from './held-input.js';
import type { InputMap } from './input-map.js';

/** The share of a stick's travel, round its centre, that counts as none. */
const DEAD_ZONE = 0.2;
// A control goes down above one level and up below a lower one, so a wavering push is one press.
const PRESS_LEVEL = 0.35;
const RELEASE_LEVEL = 0.15;

/** How far a control is pushed, from 0 to 1. */
export interface Reading extends Control {
  readonly level: number;
  /** -1 if an on-screen control counts against its action. */
  readonly sign?: number;
  /** The controls on the other axis of its stick. */
  readonly across?: readonly Control[];
}

/** A stick's tilt with its dead zone cut out, at most 1 long. */
export function withoutDeadZone({ x, y }: Point): Point {
  const length = Math.hypot(x, y);
  const scale =
    length > DEAD_ZONE ? (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  return scale ? { x: x * scale, y: y * scale } : { x: 0, y: 0 };
}

/** Reads a stick as four controls, given in the order left, right, up, down. */
export function readStick({ x, y }: Point, controls: readonly Control[]): Reading[] {
  return [-x, x, -y, y].map((level, index) => ({
    ...controls[index]!,
    level: Math.max(0, level),
    across: index < 2 ? controls.slice(2) : controls.slice(0, 2),
  }));
}

/** The controls that have a level and not just two states. It turns their levels into presses. */
export class AnalogInput {
  /** Only those that are off their rest. */
  readonly #readings = new Map<string, Reading>();
  readonly #down = new Set<string>();

  constructor(private readonly held: HeldInput) {}

  /** Notes new levels, and releases what has come back. */
  relax(readings: readonly Reading[]): void {
    for (const reading of readings) {
      const key = keyOf(reading);
      if (reading.level > 0) this.#readings.set(key, reading);
      else this.#readings.delete(key);
      if (reading.level < RELEASE_LEVEL && this.#down.delete(key)) this.held.release(reading);
    }
  }

  /**
   * Presses what has gone far enough, the furthest first. While the UI has one axis of a stick the
   * other waits, so that a slanting push is one step.
   */
  push(readings: readonly Reading[]): void {
    const pushed = readings.filter(({ level }) => level >= PRESS_LEVEL);
    for (const reading of pushed.sort((a, b) => b.level - a.level)) {
      const key = keyOf(reading);
      // The handler of one press may have let go of the others.
      if (this.#down.has(key) || !this.#readings.has(key)) continue;
      if (reading.across?.some((other) => this.held.isTaken(other))) continue;
      this.#down.add(key);
      this.held.press(reading);
    }
  }

  /** Counts what is held as down already, so that it has to be let go before it can press. */
  overlook(readings: readonly Reading[]): void {
    this.relax(readings);
    for (const reading of readings)
      if (reading.level >= PRESS_LEVEL) this.#down.add(keyOf(reading));
  }

  /** Lets go of all that is held on a device. */
  rest(device: string): void {
    const own = [...this.#readings.values()].filter((reading) => reading.device === device);
    this.relax(own.map((reading) => ({ ...reading, level: 0 })));
  }

  /** The level of whichever of a player's controls for an action is furthest from its rest. */
  value(action: string, player: number, map: InputMap): number {
    let value = 0;
    for (const reading of this.#readings.values()) {
      const { device, binding, level } = reading;
      const isTheirs = (reading.player ?? this.held.playerOf(device)) === player;
      if (!isTheirs || level <= Math.abs(value)) continue;
      if (reading.action === action) value = level * (reading.sign ?? 1);
      else if (map.actionsOf(binding).includes(action)) value = level * map.signOf(binding, action);
    }
    return value;
  }
}
