import { createContext } from '@lit/context';
import { Files } from '../files/files.js';
import { Preview } from '../preview/preview.js';
import { ProblemLog } from '../problems/problem-log.js';
import { Session } from '../session/session.js';
import type { Dialogs } from './dialogs.js';

/** All that the panels of one editor share. */
export class Workbench {
  readonly session = new Session();
  /** Made before any panel listens, so the live elements are current when a panel hears of an edit. */
  readonly preview = new Preview(this.session);
  readonly files: Files;
  readonly problems: ProblemLog;

  constructor(dialogs: Dialogs) {
    this.files = new Files(this.session, dialogs);
    this.problems = new ProblemLog(this.session, this.preview, this.files);
  }
}

export const workbenchContext = createContext<Workbench>(Symbol('hudlit editor'));
