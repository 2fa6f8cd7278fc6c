import type { Reader } from './contract.js';

/** A look for changes that nothing announces. Without a reader, it joins the frames of any stage. */
export interface Poll {
  readonly reader: Reader | undefined;
  check(): void;
}

export const polls = new Set<Poll>();

/** Runs each poll whose reader shows on a stage. `takeIn` applies changes, which may show more. */
export function runPolls(stage: object, takeIn: () => void): void {
  const waiting = new Set(polls);
  let before: number;
  do {
    takeIn();
    before = waiting.size;
    for (const poll of waiting) {
      if (poll.reader?.isShownOn(stage) === false) continue;
      waiting.delete(poll);
      if (polls.has(poll)) poll.check();
    }
  } while (waiting.size < before);
}

/** Whether something that shows on a stage needs its frames to keep running. */
export function isPolled(stage: object): boolean {
  for (const { reader } of polls) if (reader?.isShownOn(stage)) return true;
  return false;
}
