import { EMPTY_SCENE, type Session } from '../session/session.js';
import type { Dialogs } from '../shell/dialogs.js';
import { Desk, STORE_IS_FULL } from './desk.js';
import { showOpenDialog } from './open-dialog.js';
import { Opener } from './opener.js';
import { Saver } from './saver.js';
import { ServerLink } from './server-link.js';

const FAULTS = {
  damaged: 'Some unsaved work is damaged, and was not recovered.',
  newer: 'Some unsaved work is from a newer version of the editor, and was not recovered.',
};

/** Opening and saving, and their commands. */
export class Files {
  readonly server = new ServerLink();
  readonly desk: Desk;
  readonly saver: Saver;
  readonly opener: Opener;
  #storeFaults: string[] = [];

  constructor(
    private readonly session: Session,
    readonly dialogs: Dialogs,
  ) {
    const desk = (this.desk = new Desk(session));
    const saver = (this.saver = new Saver(session, desk, this.server, dialogs));
    const opener = (this.opener = new Opener(session, desk, this.server, saver));
    const commands = [
      {
        id: 'file.new',
        label: 'New scene',
        keys: ['Mod+Alt+N'],
        run: () => opener.openBlank('scene', EMPTY_SCENE),
      },
      {
        id: 'file.open',
        label: 'Open…',
        keys: ['Mod+O'],
        run: () => showOpenDialog(this, () => this.#checkStore()),
      },
      { id: 'file.save', label: 'Save', keys: ['Mod+S'], run: () => saver.save() },
      {
        id: 'file.save-as',
        label: 'Save scene as…',
        keys: ['Mod+Shift+S'],
        run: () => saver.saveAs(session.file),
      },
      {
        id: 'file.save-skin-as',
        label: 'Save skin as…',
        isEnabled: () => !!session.skin,
        run: () => saver.saveAs(session.skin!),
      },
    ];
    session.commands.add(...commands.map((command) => ({ ...command, worksInFields: true })));
  }

  /** What is wrong with opening files and keeping work, rather than with a file's text. */
  get problems(): string[] {
    const { opener, desk } = this;
    return [
      ...opener.failures.values(),
      ...this.#storeFaults,
      ...(desk.store.isFull ? [STORE_IS_FULL] : []),
    ];
  }

  /** Whether the scene is the blank one that an editor starts with. */
  get isBlank(): boolean {
    const { file, history } = this.session;
    return !file.url && file.text === EMPTY_SCENE && !history.nextUndo && !history.nextRedo;
  }

  /** Says at once what has opened, and what the store holds that has not. */
  reportStart(): void {
    const { session, desk, opener } = this;
    this.#checkStore();
    const names = desk.shelved.flatMap(({ work }) => work?.name ?? []);
    const others = names.length > 0 ? [`File > Open has unsaved work on ${names.join(', ')}.`] : [];
    const opened = (['scene', 'skin'] as const).flatMap((kind) => opener.news.get(kind) ?? []);
    const news = [...this.#storeFaults, ...opened, ...others];
    if (news.length > 0) session.say(news.join(' '));
  }

  /** Follows the page until the signal aborts. */
  watchPage(signal: AbortSignal): void {
    const { desk, opener } = this;
    const keep = (): void => {
      desk.keep();
      opener.noteOpenFiles();
    };
    const beforeUnload = (event: Event): void => {
      keep();
      if (desk.store.isFull) event.preventDefault();
    };
    // Another tab that has the same file open may have taken its record over.
    const onStorage = ({ key }: StorageEvent): void => {
      if (this.session.files.some((file) => desk.papersOf(file).kept?.key === key)) keep();
    };
    addEventListener('focus', () => void opener.refresh(), { signal });
    addEventListener('beforeunload', beforeUnload, { signal });
    addEventListener('storage', onStorage, { signal });
  }

  #checkStore(): void {
    const faults = new Set(this.desk.store.all.flatMap(({ fault }) => fault ?? []));
    this.#storeFaults = [...faults].map((fault) => `${FAULTS[fault]} File > Open can download it.`);
    this.session.topics.emit('problems');
  }
}
