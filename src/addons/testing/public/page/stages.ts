import type { HudStage } from '../../../../index.js';

/** A stage under test. */
export interface Subject {
  readonly stage: HudStage;
  /** Puts the page back as it was. */
  readonly release: () => void;
}

interface Mounting {
  markup: string;
  width: number;
  height: number;
}

export function insertStage({ markup, width, height }: Mounting): Subject {
  const holder = document.createElement('div');
  holder.append(document.createRange().createContextualFragment(markup));
  const stage = holder.querySelector('hud-stage');
  if (!stage) throw new Error('The markup for mount() has no <hud-stage>.');

  stage.setAttribute('clock', 'manual');
  Object.assign(stage.style, { width: `${width}px`, height: `${height}px` });
  Object.assign(holder.style, { position: 'fixed', left: 0, top: 0 });
  document.body.append(holder);
  return { stage, release: () => holder.remove() };
}

export function findStage(selector: string): Subject {
  const stage = document.querySelector<HudStage>(selector);
  if (stage?.localName !== 'hud-stage') throw new Error(`"${selector}" finds no <hud-stage>.`);

  // Before Hudlit has loaded there is no such property, and none is made.
  const { clock } = stage as Partial<HudStage>;
  if (clock) stage.clock = 'manual';
  return { stage, release: () => clock && (stage.clock = clock) };
}

export function checkLoaded({ stage, release }: Subject): void {
  if (stage.matches(':defined')) return;
  release();
  throw new Error("The page has not loaded Hudlit. Import 'hudlit', or add hudlit.min.js, first.");
}

export function releaseStage({ release }: Subject): void {
  release();
}

/** Runs frames of 16 ms and then the remainder, and lets promises and loads finish after each. */
export async function step({ subject, time }: { subject: Subject; time: number }): Promise<void> {
  const { stage } = subject;
  let left = time;
  await stage.settled;
  do {
    const frame = Math.min(left, 16);
    stage.tick(frame);
    left -= frame;
    await stage.settled;
  } while (left > 0);
}

export function settle({ stage }: Subject): Promise<void> {
  return stage.settled;
}
