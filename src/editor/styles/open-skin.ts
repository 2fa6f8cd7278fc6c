import { readSkinChain } from '../../index.js';
import { TextFile } from '../document/text-file.js';
import { sentenceOf } from '../fields/field-options.js';
import type { EditOptions, Session } from '../session/session.js';
import type { JsonObject } from '../support.js';
import { readJson } from './json-edits.js';
import { memberOf, SkinModel, textOf } from './skin-model.js';

/** A skin that has never been saved, and so has all of its text to save. */
function newSkin(base: string): TextFile {
  const text = `${JSON.stringify({ version: 1, extends: base }, undefined, 2)}\n`;
  return Object.assign(new TextFile(undefined, text), { savedText: '' });
}

interface Bases {
  /** What the open skin extends, and from where. */
  readonly key: string;
  result?: readonly JsonObject[] | string;
}

const opened = new WeakMap<Session, OpenSkin>();

/** The session's skin as the style browser reads it, with the skins that it extends. */
export class OpenSkin {
  #bases: Bases | undefined;
  #read: { text: string; bases: unknown; model: SkinModel } | undefined;
  /** Resolves when the bases that were last asked for are there. */
  loaded: Promise<void> = Promise.resolve();
  /** Each is called when some bases have arrived. */
  readonly loadListeners = new Set<() => void>();

  private constructor(readonly session: Session) {}

  /** All the panels of a session share one, so the bases load once. */
  static of(session: Session): OpenSkin {
    if (!opened.has(session)) opened.set(session, new OpenSkin(session));
    return opened.get(session)!;
  }

  /** The model, or else the reason that there is none. `undefined` while the bases load. */
  get state(): SkinModel | string | undefined {
    const text = this.session.skin?.text ?? '{}';
    const read = this.#read;
    try {
      const own = read?.text === text ? read.model.own : readJson(text);
      const bases = this.#basesFor(textOf(memberOf(own, 'extends')) ?? 'default');
      if (typeof bases !== 'object') return bases;
      if (read?.text !== text || read.bases !== bases)
        this.#read = { text, bases, model: new SkinModel(bases, own) };
      return this.#read!.model;
    } catch (thrown) {
      return sentenceOf(thrown);
    }
  }

  /** Throws if there is none. */
  get model(): SkinModel {
    const { state } = this;
    if (state instanceof SkinModel) return state;
    throw new Error(state ?? 'The skins that this one extends are still loading.');
  }

  /** The file to splice. With no skin open it starts one, so call it inside an edit. */
  get file(): TextFile {
    if (!this.session.skin) this.session.openSkin(newSkin('default'));
    return this.session.skin!;
  }

  /** One undoable step. Throws if it was refused, so that a field can say why. */
  edit(label: string, change: () => void, options?: EditOptions): void {
    if (!this.session.edit(label, change, options)) throw new Error(this.session.notice);
  }

  /** Opens a new skin that extends this one. */
  derive(): boolean {
    const { session } = this;
    return session.edit('Derive a skin', () => {
      const { skin } = session;
      if (skin?.isDirty)
        throw new Error('Save this skin first: a derived skin extends the saved file.');
      if (skin && !this.#hasOwnUrl(skin))
        throw new Error('Only a skin that has a URL can be extended. Open it from the project.');
      session.openSkin(newSkin(skin?.url ?? 'default'));
    });
  }

  /** A derived skin that was downloaded borrows its base's URL. */
  #hasOwnUrl({ url }: TextFile): boolean {
    const base = textOf(memberOf(this.model.own, 'extends')) ?? 'default';
    return !!url && URL.parse(base, url)?.href !== url;
  }

  #basesFor(name: string): Bases['result'] {
    const url = this.session.skin?.url;
    const key = name === 'default' ? name : `${name} ${url}`;
    if (this.#bases?.key === key) return this.#bases.result;
    const bases: Bases = (this.#bases = { key });
    this.loaded = readSkinChain(name, url)
      .catch(sentenceOf)
      .then((result) => {
        bases.result = result as Bases['result'] & {};
        for (const listener of this.loadListeners) listener();
      });
    return undefined;
  }
}
