import { stage } from '/examples/showcase/ui/stage.js';
import { countUnlike } from '../../renderers/likeness.js';

const COUNTED = [
  'click',
  'change',
  'input',
  'hud-focus',
  'hud-show',
  'hud-close',
  'hud-dragstart',
  'hud-drop',
];

/** Sees what goes wrong in the page, and counts what the UI makes of the monkey. */
export class Witness {
  problems = [];
  tally = {};

  /** `isIdMissing` says whether the monkey has taken away something that the markup may name. */
  constructor(isIdMissing) {
    addEventListener('error', ({ error, message }) => this.#see('Uncaught', error ?? message));
    addEventListener('unhandledrejection', ({ reason }) => this.#see('Unhandled', reason));
    const listen = (type, listener) => stage.addEventListener(type, listener, { capture: true });

    listen('hud-error', (event) => {
      event.preventDefault();
      const { error } = event;
      if (error.code !== 'unknown-id' || !isIdMissing()) this.#see(error.code, error);
    });
    for (const type of COUNTED) listen(type, () => this.count(type));
    listen('hud-show', ({ target }) => this.count(`scene ${target.id}`));
    listen('hud-pointer', ({ phase, pointerType }) => {
      if (phase === 'down') this.count(`${pointerType} press`);
    });
    listen('hud-action', ({ phase, device, player }) => {
      if (phase === 'press')
        this.count(device === 'keyboard' ? 'key action' : `player ${player} pad action`);
    });
  }

  count(name) {
    this.tally[name] = (this.tally[name] ?? 0) + 1;
  }

  /** What was drawn bit by bit must be what is drawn in one go. */
  async comparePicture() {
    // Any frame reads the pads, and the game may answer, so both happen before the first picture.
    stage.tick(0);
    await stage.settled;
    const kept = await picture();
    stage.repaint();
    const fresh = await picture();
    this.count('picture');
    const unlike = countUnlike(kept, fresh, 0);
    if (unlike > 0) this.problems.push(`The picture differs from a repaint in ${unlike} pixels.`);
  }

  #see(kind, error) {
    this.problems.push(`${kind}: ${error?.stack ?? error}`);
  }
}

async function picture() {
  await stage.settled;
  return stage.snapshot();
}
