import type { Mode } from '../session/session.js';
import { shortcutText } from '../shell/shortcuts.js';
import type { Board } from './board.js';

export const PLAY_KEY = 'Mod+Enter';

/** Moves between editing the UI, arranging the background and playing. */
export class Modes {
  #playing: AbortController | undefined;
  #beforePlay: Mode = 'edit';
  /** How the UI was left, while the background is being arranged. */
  #left: { readonly text: string; readonly restoreView: () => void } | undefined;

  constructor(private readonly board: Board) {}

  /** The timeline holds a working copy, which another mode would drop. */
  get canSwitch(): boolean {
    return this.board.session.mode !== 'timeline';
  }

  /** Either switch clears the selection. */
  edit(mode: 'edit' | 'background'): void {
    const { session } = this.board;
    if (mode === session.mode || !this.canSwitch) return;
    const { text, isDirty } = session.file;
    const isUnsaved = isDirty && this.#left && this.#left.text !== text;
    session.select([]);
    session.setMode(mode);
    if (mode === 'background') session.say('Arranging the background.');
    else if (!isUnsaved) session.say('Editing the UI.');
    else
      session.say(
        `Editing the UI. The background is not saved yet: ${shortcutText('Mod+S')} saves both.`,
      );
  }

  togglePlay(): void {
    const { session, host } = this.board;
    if (session.mode === 'play') {
      session.setMode(this.#beforePlay);
      session.say('Stopped. The scene is as it is written.');
      host.surface.focus({ preventScroll: true });
    } else {
      this.#beforePlay = session.mode;
      session.setMode('play');
      session.say('Playing. Nothing is written. Ctrl or Command with Enter stops.');
    }
  }

  /** Call it whenever the mode may have changed. */
  follow(): void {
    this.#followBackground();
    const isPlaying = this.board.session.mode === 'play';
    if (isPlaying === !!this.#playing) return;
    this.stop();
    if (isPlaying) this.#start();
  }

  stop(): void {
    this.#playing?.abort();
    this.#playing = undefined;
    this.board.preview.stage.removeAttribute('tabindex');
  }

  /** Play is no way out of the background, since stopping comes back to it. */
  #followBackground(): void {
    const { session, view } = this.board;
    if (session.mode === 'background') {
      this.#left ??= { text: session.file.text, restoreView: view.bookmark() };
    } else if (session.mode !== 'play') {
      this.#left?.restoreView();
      this.#left = undefined;
    }
  }

  #start(): void {
    const { stage } = this.board.preview;
    const { signal } = (this.#playing = new AbortController());
    // Keys reach a stage while focus is in it, even if no widget takes focus.
    const holdFocus = (): void => {
      if (signal.aborted || stage.matches(':focus-within')) return;
      stage.focusOf(0)?.focus();
      if (!stage.matches(':focus-within')) stage.focus({ preventScroll: true });
    };
    stage.tabIndex = -1;
    holdFocus();
    // A scene that closes drops the page's focus.
    const recover = (): void => {
      if (document.activeElement === document.body) holdFocus();
    };
    stage.addEventListener('hud-close', () => void stage.settled.then(recover), { signal });
    this.board.host.surface.addEventListener('click', holdFocus, { signal });
    // It is heard on the way in, so that neither a text field nor the game's own keys can trap the user.
    const leave = (event: KeyboardEvent): void => {
      const isOurs = event.target === document.body || event.composedPath().includes(stage);
      if (!isOurs || event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) this.togglePlay();
    };
    addEventListener('keydown', leave, { signal, capture: true });
  }
}
