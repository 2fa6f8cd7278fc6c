import type { Session } from '../session/session.js';
import { type Desk, kindOf } from './desk.js';
import { areSame, type Bytes, decode } from './encoding.js';
import { type FileKind, type Home, kindOfName, messageOf } from './home.js';
import { lastOpen, noteOpen } from './last-open.js';
import { pickToOpen } from './pickers.js';
import { plainPath } from './project.js';
import type { Saver } from './saver.js';
import type { ServerLink } from './server-link.js';
import type { Kept } from './unsaved-store.js';

interface Found {
  readonly name: string;
  readonly bytes: Bytes;
  readonly url?: string | undefined;
  readonly home?: Home | undefined;
}

function nameOfUrl(url: string): string | undefined {
  return /^(https?|file):/.test(url) ? plainPath(url).split('/').pop() : undefined;
}

/** Opens files, each with the unsaved work that was left of it. */
export class Opener {
  /** Why the last file of each kind did not open. */
  readonly failures = new Map<FileKind, string>();
  /** The last thing that was said of opening each kind. */
  readonly news = new Map<FileKind, string>();
  /** The page's `src` and `skin`. */
  readonly #asked = new Map<FileKind, string | undefined>();
  /** Of two files on their way, the one that was asked for last opens. */
  readonly #turns = { scene: 0, skin: 0 };

  constructor(
    private readonly session: Session,
    private readonly desk: Desk,
    private readonly server: ServerLink,
    private readonly saver: Saver,
  ) {
    session.topics.on(['text'], () => this.noteOpenFiles());
  }

  /** Opens what the page asks for, or what the user had gone on to before a reload. */
  async start(kind: FileKind, asked: string | undefined): Promise<void> {
    const last = lastOpen(kind);
    const resumed = last?.asked === asked ? last : undefined;
    const address = resumed?.address ?? asked;
    const kept = this.desk.shelved.find(({ key }) => key === resumed?.key);
    this.#asked.delete(kind);
    if (kept?.work) await this.openKept(kept);
    else if (address) await this.openUrl(kind, address);
    if (address !== asked && asked && this.failures.has(kind)) await this.openUrl(kind, asked);
    this.#asked.set(kind, asked);
    this.noteOpenFiles();
  }

  openBlank(kind: FileKind, text: string): void {
    this.#turns[kind]++;
    this.failures.delete(kind);
    this.desk.open(kind, undefined, text);
  }

  openUrl(kind: FileKind, src: string, kept?: Kept): Promise<void> {
    return this.#open(kind, src, kept, async () => {
      const url = new URL(src, document.baseURI).href;
      try {
        const { home, ...fetched } = await this.server.fetch(url);
        return { ...fetched, home, name: home?.name ?? nameOfUrl(url) ?? '' };
      } catch (thrown) {
        // The file is gone, but not the work on it.
        const left = kept ?? this.#keptAt(url);
        if (left?.work) this.desk.recover(left, left.work, undefined);
        throw thrown;
      }
    });
  }

  openHome(kind: FileKind, home: Home): Promise<void> {
    return this.#open(kind, home.name, undefined, async () => {
      const bytes = await home.read();
      if (!bytes) throw new Error('It is no longer there.');
      return { name: home.name, url: home.url, bytes, home };
    });
  }

  async openPicked(): Promise<void> {
    try {
      const picked = await pickToOpen();
      if (picked)
        await this.#open(kindOfName(picked.name), picked.name, undefined, () =>
          Promise.resolve(picked),
        );
    } catch (thrown) {
      this.session.say(`The file could not be opened. ${messageOf(thrown)}`);
    }
  }

  async openKept(kept: Kept): Promise<void> {
    const { work } = kept;
    if (!work) return;
    if (work.address) return this.openUrl(work.kind, work.address, kept);
    this.#turns[work.kind]++;
    this.failures.delete(work.kind);
    this.desk.recover(kept, work, undefined);
    this.#say(work.kind, `Recovered unsaved work on ${work.name}.`);
  }

  /** Takes in what other programs have saved to files that have no unsaved work. */
  async refresh(): Promise<void> {
    const { session, desk } = this;
    for (const file of session.files) {
      const { home, name } = desk.papersOf(file);
      const { savedText } = file;
      const bytes = await home?.read().catch(() => undefined);
      const isAtRest = file.savedText === savedText && !file.isDirty && !session.isLocked;
      if (!bytes || !isAtRest || !session.files.includes(file)) continue;
      if (areSame(bytes, desk.savedBytesOf(file))) continue;
      desk.replaceText(file, decode(bytes).text, 'Reload from disk');
      desk.rebase(file, bytes);
      session.say(`${name} changed on disk, and was read again.`);
    }
  }

  noteOpenFiles(): void {
    for (const file of this.session.files) {
      const kind = kindOf(file);
      const { address, kept } = this.desk.papersOf(file);
      if (this.#asked.has(kind))
        noteOpen(kind, { asked: this.#asked.get(kind), address, key: kept?.key });
    }
  }

  #say(kind: FileKind, words: string): void {
    this.news.set(kind, words);
    this.session.say(words);
  }

  #keptAt(url: string | undefined): Kept | undefined {
    return url ? this.desk.store.all.find(({ work }) => work?.address === url) : undefined;
  }

  async #open(
    kind: FileKind,
    name: string,
    kept: Kept | undefined,
    find: () => Promise<Found>,
  ): Promise<void> {
    const turn = ++this.#turns[kind];
    this.failures.delete(kind);
    try {
      const found = await find();
      if (turn === this.#turns[kind]) this.#show(kind, found, kept ?? this.#keptAt(found.url));
    } catch (thrown) {
      if (turn !== this.#turns[kind]) return;
      this.failures.set(kind, `${name} could not be opened. ${messageOf(thrown)}`);
      this.#say(kind, this.failures.get(kind)!);
    }
    this.session.topics.emit('problems');
  }

  #show(kind: FileKind, { name, url, bytes, home }: Found, kept: Kept | undefined): void {
    const { desk } = this;
    const { text, encoding } = decode(bytes);
    if (!kept?.work) {
      // A URL that holds its own data is no place for others to be relative to.
      const papers = name ? { name, encoding, address: url, home } : undefined;
      const file = desk.open(kind, papers && url, text, papers);
      desk.papersOf(file).encoding = encoding;
      this.#say(kind, `Opened ${desk.papersOf(file).name}.`);
      return;
    }
    const file = desk.recover(kept, kept.work, home);
    this.#say(kind, `Recovered unsaved work on ${name}.`);
    if (text === file.savedText || text === file.text || text === kept.work.text)
      desk.rebase(file, bytes);
    else void this.saver.settleConflict(file, bytes, false);
    this.noteOpenFiles();
  }
}
