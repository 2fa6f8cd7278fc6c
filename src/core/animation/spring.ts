/** A spring counts as at rest once its swing has shrunk by e to this power: to 1 part in 3,000. */
const SETTLING = 8;

/** A damped spring, in a time that runs from 0, when it is let go, to 1, when it is at rest. */
export interface Spring {
  /** The milliseconds that it takes by its own physics, if it was given any. */
  readonly duration: number | undefined;
  /** How much of the way it has come. */
  readonly travel: (progress: number) => number;
  /** How far a starting speed of 1 has thrown it off that way. */
  readonly kick: (progress: number) => number;
}

/** `ratio` is the damping ratio: below 1 it overshoots. `frequency` is in radians a second. */
export function createSpring(ratio: number, frequency?: number): Spring {
  const spread = Math.max(Math.sqrt(Math.abs(1 - ratio * ratio)), 1e-4);
  const slowestDecay = ratio < 1 ? ratio : 1 / (ratio + spread);
  const span = SETTLING / slowestDecay;
  const [decay, swing] = [ratio * span, spread * span];

  const offset = (time: number, start: number, speed: number): number => {
    const odd = (speed + decay * start) / swing;
    if (ratio < 1) {
      const angle = swing * time;
      return Math.exp(-decay * time) * (start * Math.cos(angle) + odd * Math.sin(angle));
    }
    const [slow, fast] = [Math.exp(-SETTLING * time), Math.exp(-(decay + swing) * time)];
    return ((start + odd) * slow + (start - odd) * fast) / 2;
  };
  // What is left at the end is taken off on the way, so that it arrives exactly.
  const settling = (start: number, speed: number): ((time: number) => number) => {
    const left = offset(1, start, speed);
    return (time) => offset(time, start, speed) - left * time * time;
  };
  const remaining = settling(1, 0);
  return {
    duration: frequency && (1000 * span) / frequency,
    travel: (progress) => (progress > 0 ? 1 - remaining(progress) : 0),
    kick: settling(0, 1),
  };
}
