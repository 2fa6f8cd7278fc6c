import { createContext } from '@lit/context';
import { Preview } from '../preview/preview.js';
import { Session } from '../session/session.js';

/** All that the panels of one editor share. */
export class Workbench {
  readonly session = new Session();
  /** Made before any panel listens, so the live elements are current when a panel hears of an edit. */
  readonly preview = new Preview(this.session);
}

export const workbenchContext = createContext<Workbench>(Symbol('hudlit editor'));
