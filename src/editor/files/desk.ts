import { SceneFile } from '../document/scene-file.js';
import { spliceBetween } from '../document/splice.js';
import { TextFile } from '../document/text-file.js';
import type { Session } from '../session/session.js';
import { type Bytes, decode, encode, type Encoding } from './encoding.js';
import type { FileKind, Home } from './home.js';
import { type Kept, UnsavedStore, type Work } from './unsaved-store.js';

/** Where an open file came from. */
export interface Papers {
  name: string;
  encoding: Encoding;
  /** Its URL, if it was read from one. */
  address?: string | undefined;
  home?: Home | undefined;
  /** Its unsaved work, as it was last stored. */
  kept?: Kept | undefined;
}

export function kindOf(file: TextFile): FileKind {
  return file instanceof SceneFile ? 'scene' : 'skin';
}

/** The open files: where each belongs, and a copy of its unsaved work, made at every edit. */
export class Desk {
  readonly store = new UnsavedStore();
  readonly #papers = new WeakMap<TextFile, Papers>();

  constructor(private readonly session: Session) {
    session.topics.on(['text'], () => this.keep());
  }

  papersOf(file: TextFile): Papers {
    const name = kindOf(file) === 'scene' ? 'untitled.html' : 'untitled-skin.json';
    const papers = this.#papers.get(file) ?? { name, encoding: 'utf-8' };
    this.#papers.set(file, papers);
    return papers;
  }

  /** The timeline's working copy of a file, if it has changes. */
  draftOf(file: TextFile): string | undefined {
    const { scene } = this.session;
    return file === this.session.file && scene.text !== file.text ? scene.text : undefined;
  }

  hasWork(file: TextFile): boolean {
    return file.isDirty || this.draftOf(file) !== undefined;
  }

  /** What its home should hold, if nothing else has written there. */
  savedBytesOf(file: TextFile): Bytes {
    return encode(file.savedText, this.papersOf(file).encoding);
  }

  /** Unsaved work other than that of the open files. */
  get shelved(): Kept[] {
    const open = this.session.files.map((file) => this.papersOf(file).kept?.key);
    return this.store.all.filter(({ key }) => !open.includes(key));
  }

  /** Opens a text. The work on the file that it replaces stays in the store. */
  open(kind: FileKind, url: string | undefined, text: string, papers?: Papers): TextFile {
    const file = kind === 'scene' ? new SceneFile(url, text) : new TextFile(url, text);
    if (papers) this.#papers.set(file, papers);
    if (file instanceof SceneFile) this.session.open(file);
    else this.session.openSkin(file);
    return file;
  }

  /** Opens unsaved work, as edits that can be undone. Its record stays until they are made. */
  recover(kept: Kept, work: Work, home: Home | undefined): TextFile {
    const { kind, url, base, name, encoding, address } = work;
    const file = this.open(kind, url, base, { name, encoding, address, home });
    const papers = this.papersOf(file);
    this.replaceText(file, work.text, 'Recover unsaved work');
    if (work.draft !== undefined) this.replaceText(file, work.draft, 'Recover timeline changes');
    if (papers.kept) this.store.remove(papers.kept);
    papers.kept = kept;
    this.keep();
    return file;
  }

  /** One undoable step, after ending play or saving the timeline's clips. */
  replaceText(file: TextFile, text: string, label: string): void {
    const { session } = this;
    if (text === file.text) return;
    if (session.isLocked) session.setMode('edit');
    session.edit(label, () => file.apply([spliceBetween(file.text, text)]));
  }

  /** Takes these bytes to be what the file's home holds. */
  rebase(file: TextFile, bytes: Bytes): void {
    const { text, encoding } = decode(bytes);
    file.savedText = text;
    this.papersOf(file).encoding = encoding;
    this.session.topics.emit('text');
  }

  /** Puts a version of a file in the Open list, apart from the file itself. */
  shelve(file: TextFile, remark: string, version: Partial<Work> = {}): void {
    const work = { ...this.#workOf(file), address: undefined, base: '', ...version };
    this.store.put({ ...work, name: work.name.replace(/(\.\w+)?$/, ` (${remark})$1`) });
    this.session.topics.emit('problems');
  }

  keep(): void {
    const { store, session } = this;
    const wasFull = store.isFull;
    // A new skin whose making was undone is no work that the user wants.
    const undone = session.history.nextRedo?.after.opened?.skin;
    for (const file of new Set([...session.files, ...(undone ? [undone] : [])])) {
      const papers = this.papersOf(file);
      const { kept } = papers;
      if (this.hasWork(file) && session.files.includes(file)) {
        papers.kept = store.put(this.#workOf(file), kept);
      } else if (kept) {
        store.remove(kept);
        papers.kept = undefined;
      }
    }
    if (store.isFull === wasFull) return;
    if (store.isFull) session.say(STORE_IS_FULL);
    session.topics.emit('problems');
  }

  #workOf(file: TextFile): Work {
    const { name, encoding, address } = this.papersOf(file);
    const { url, text, savedText: base } = file;
    return {
      kind: kindOf(file),
      name,
      url,
      address,
      encoding,
      base,
      text,
      draft: this.draftOf(file),
    };
  }
}

export const STORE_IS_FULL =
  "The browser's storage is full or switched off, so unsaved work would not survive a reload. Save now.";
