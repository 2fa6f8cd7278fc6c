import { applySplices } from '../document/splice.js';
import type { TextFile } from '../document/text-file.js';
import type { Session } from '../session/session.js';
import type { Dialogs } from '../shell/dialogs.js';
import { focusedElement } from '../shell/focus.js';
import { baseName } from '../support.js';
import { type Desk, kindOf } from './desk.js';
import { areSame, type Bytes, decode, encode } from './encoding.js';
import { type Home, messageOf } from './home.js';
import { download, pickToSave } from './pickers.js';
import type { Project } from './project.js';
import { askAboutConflict, askAboutFailure, askForPath } from './questions.js';
import { rebaseExtends, wholeBaseOf } from './relative-base.js';
import type { ServerLink } from './server-link.js';

/** Saves the open files: to the project, else through the browser's picker, else as a download. */
export class Saver {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly desk: Desk,
    private readonly server: ServerLink,
    private readonly dialogs: Dialogs,
  ) {}

  /** Saves each file that has changes, or else the scene. Gives whether all were saved. */
  save(): Promise<boolean> {
    return this.#inTurn(async () => {
      const { session } = this;
      this.#takePendingEdits();
      const changed = session.files.filter((file) => file.isDirty);
      const files = changed.length > 0 ? changed : [session.file];
      const saved: TextFile[] = [];
      for (const file of files) if (await this.#saveOne(file)) saved.push(file);
      if (saved.length === files.length) this.#report(saved);
      return saved.length === files.length;
    });
  }

  saveAs(file: TextFile): Promise<boolean> {
    this.#takePendingEdits();
    return this.#alone(file, () => this.#saveAs(file));
  }

  /** The version that the user does not choose goes to the Open list, so neither is lost. */
  async settleConflict(
    file: TextFile,
    onDisk: Bytes | undefined,
    isSaving: boolean,
  ): Promise<void> {
    const { session, desk, dialogs } = this;
    const { name, home } = desk.papersOf(file);
    const choice = await askAboutConflict(dialogs, name, !onDisk);
    if (!session.files.includes(file)) return;
    if (choice === 'copy') {
      await this.saveAs(file);
    } else if (choice === 'disk' && onDisk) {
      desk.shelve(file, 'mine');
      desk.replaceText(file, decode(onDisk).text, 'Reload from disk');
      desk.rebase(file, onDisk);
      session.say(`${name} is as it is on disk. Your version is under File > Open.`);
    } else if (choice === 'mine') {
      if (onDisk) desk.shelve(file, 'from disk', { ...decode(onDisk), draft: undefined });
      if (onDisk) desk.rebase(file, onDisk);
      if (isSaving && home) await this.#alone(file, () => this.#writeHome(file, home, onDisk));
    }
  }

  /** Leaving a field writes what was typed in it, and leaving the timeline writes its clips. */
  #takePendingEdits(): void {
    const field = focusedElement();
    if (field instanceof HTMLInputElement) {
      field.blur();
      field.focus();
    }
    if (this.desk.draftOf(this.session.file) !== undefined) this.session.setMode('edit');
  }

  /** One save at a time, so that each knows what the last one wrote. */
  #inTurn(save: () => Promise<boolean>): Promise<boolean> {
    const saving = this.#queue.then(save);
    this.#queue = saving.catch(() => false);
    return saving;
  }

  #alone(file: TextFile, save: () => Promise<boolean>): Promise<boolean> {
    return this.#inTurn(async () => {
      const isSaved = await this.#guard(file, save);
      if (isSaved) this.#report([file]);
      return isSaved;
    });
  }

  #saveOne(file: TextFile): Promise<boolean> {
    return this.#guard(file, async () => {
      const papers = this.desk.papersOf(file);
      // The server may have been away when the file was opened.
      if (papers.address) papers.home ??= (await this.server.project())?.find(papers.address);
      if (!papers.home) return this.#saveAs(file);
      return this.#writeHome(file, papers.home, this.desk.savedBytesOf(file));
    });
  }

  async #guard(file: TextFile, save: () => Promise<boolean>): Promise<boolean> {
    try {
      return await save();
    } catch (thrown) {
      const { name, encoding } = this.desk.papersOf(file);
      this.session.say(`${name} was not saved. ${messageOf(thrown)}`);
      void askAboutFailure(this.dialogs, name, messageOf(thrown)).then((choice) => {
        if (choice === 'download') download(baseName(name), encode(file.text, encoding));
      });
      return false;
    }
  }

  async #writeHome(file: TextFile, home: Home, expected: Bytes | undefined): Promise<boolean> {
    if (await this.#write(file, home, expected)) return true;
    const onDisk = await home.read();
    if (onDisk && areSame(onDisk, encode(file.text, this.desk.papersOf(file).encoding))) {
      this.desk.rebase(file, onDisk);
      return true;
    }
    this.session.say(`${home.name} was not saved, because it has changed on disk.`);
    void this.settleConflict(file, onDisk, true);
    return false;
  }

  async #write(file: TextFile, home: Home, expected: Bytes | undefined): Promise<boolean> {
    const papers = this.desk.papersOf(file);
    // The user may go on editing while it is written.
    const text = this.#textFor(file, home.url);
    if (!(await home.write(encode(text, papers.encoding), expected))) return false;
    this.#followMove(file, home.url);
    Object.assign(papers, { home, name: home.name, address: home.url });
    this.#markSaved(file, text);
    return true;
  }

  #textFor(file: TextFile, url: string | undefined): string {
    return kindOf(file) === 'skin' ? applySplices(file.text, rebaseExtends(file, url)) : file.text;
  }

  /** Makes in the open file the change that its new place needed. */
  #followMove(file: TextFile, url: string | undefined): void {
    const text = this.#textFor(file, url);
    const before = file.url;
    file.url = url ?? before ?? (text === file.text ? undefined : wholeBaseOf(file));
    this.desk.replaceText(file, text, 'Move skin');
    if (file.url !== before) this.session.topics.emit('files');
  }

  #markSaved(file: TextFile, text: string): void {
    const { kept } = this.desk.papersOf(file);
    file.savedText = text;
    // It may have been closed meanwhile, and then nothing else would drop its record.
    if (kept && !this.desk.hasWork(file) && !kept.work?.draft) this.desk.store.remove(kept);
    this.session.topics.emit('text');
  }

  async #saveAs(file: TextFile): Promise<boolean> {
    const project = await this.server.project();
    if (project) return this.#saveInProject(file, project);
    const { name, encoding } = this.desk.papersOf(file);
    const home = await pickToSave(baseName(name));
    if (home === 'cancelled') return false;
    // The picker has asked whether to replace what is there.
    if (home !== 'unavailable') return this.#writeHome(file, home, await home.read());
    this.#followMove(file, undefined);
    download(baseName(name), encode(file.text, encoding));
    Object.assign(this.desk.papersOf(file), { home: undefined, address: undefined });
    this.#markSaved(file, file.text);
    return true;
  }

  async #saveInProject(file: TextFile, project: Project): Promise<boolean> {
    const { name, home } = this.desk.papersOf(file);
    const neighbour = project.files.find(({ kind }) => kind === kindOf(file))?.path ?? '';
    let path: string | undefined = home?.url
      ? name.replace(/(\.\w+)$/, '-copy$1')
      : neighbour.replace(/[^/]*$/, '') + baseName(name);
    let problem = '';
    while ((path = await askForPath(this.dialogs, kindOf(file), path, problem))) {
      try {
        if (await this.#write(file, project.at(path), undefined)) return true;
        problem = `${path} exists already. Choose another name.`;
      } catch (thrown) {
        problem = messageOf(thrown);
      }
    }
    return false;
  }

  #report(files: readonly TextFile[]): void {
    const { session, desk, server } = this;
    const papers = files.map((file) => desk.papersOf(file));
    const verb = papers.every(({ home }) => home) ? 'Saved' : 'Downloaded';
    const sentences = [
      `${verb} ${papers.map(({ name }) => name).join(' and ')}.`,
      papers.every(({ home }) => home?.url) ? '' : server.refusal,
    ];
    session.say(sentences.filter(Boolean).join(' '));
  }
}
