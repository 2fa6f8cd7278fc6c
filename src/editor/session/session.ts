import { type AttributeChanges, setAttributes } from '../document/attribute-edits.js';
import { SceneFile, type SceneRevision } from '../document/scene-file.js';
import type { NodeKey, SceneNode } from '../document/scene-tree.js';
import type { TextFile } from '../document/text-file.js';
import { messageOf } from '../files/home.js';
import { Commands } from './commands.js';
import { History, type Moment } from './history.js';
import { Topics } from './topics.js';

/** What the viewport is for. While it is `play` or `timeline`, the files are locked. */
export type Mode = 'edit' | 'background' | 'play' | 'timeline';

/** New attributes for some elements. */
export type Writes = ReadonlyMap<NodeKey, AttributeChanges>;

export interface EditOptions {
  /** Edits in a row that have the same one are one step. */
  readonly gesture?: unknown;
}

/** The timeline's working copy of the scene, which the preview and the panels show in its place. */
export interface Draft {
  readonly scene: SceneFile;
  readonly history: History;
  /** All that its history covers, the scene included. */
  readonly files: TextFile[];
  /** Takes what would otherwise be written to the file: the pose that a keyframe can capture. */
  pose(writes: Writes, options?: EditOptions): boolean;
  /** The attributes that a widget shows at the playhead, in place of those that are written. */
  poseOf(key: NodeKey): AttributeChanges;
  /** What the file becomes when the timeline is left. */
  finish(): SceneRevision;
}

export const EMPTY_SCENE = '<hud-scene></hud-scene>\n';

const LOCKED: Partial<Record<Mode, string>> = {
  play: 'Stop playing to edit the scene.',
  timeline: 'The scene is locked while the timeline is open.',
};

/** What is open, what is selected and what can be undone. Panels share nothing else. */
export class Session {
  readonly topics = new Topics();
  readonly commands = new Commands();
  #file = new SceneFile(undefined, EMPTY_SCENE);
  #skin: TextFile | undefined;
  #history = new History();
  #draft: Draft | undefined;
  #selection: readonly NodeKey[] = [];
  #mode: Mode = 'edit';
  #notice = '';
  #isEditing = false;

  /** The scene's file, which is what is saved. */
  get file(): SceneFile {
    return this.#file;
  }

  /** The scene that shows: the file, or the timeline's working copy of it. */
  get scene(): SceneFile {
    return this.#draft?.scene ?? this.#file;
  }

  /** The skin's file, if one is open. */
  get skin(): TextFile | undefined {
    return this.#skin;
  }

  get files(): TextFile[] {
    return this.#skin ? [this.#file, this.#skin] : [this.#file];
  }

  get history(): History {
    return this.#draft?.history ?? this.#history;
  }

  get mode(): Mode {
    return this.#mode;
  }

  get isLocked(): boolean {
    return this.#mode in LOCKED;
  }

  /** The last thing that the user was told. */
  get notice(): string {
    return this.#notice;
  }

  /** In the order that they were selected. */
  get selection(): SceneNode[] {
    return this.#selection.flatMap((key) => this.scene.node(key) ?? []);
  }

  /** Starts afresh on a scene: nothing of the last can be undone. */
  open(file: SceneFile): void {
    this.#file = file;
    this.#history = new History();
    this.#draft = undefined;
    this.#selection = [];
    this.#mode = 'edit';
    this.topics.emit('files', 'text', 'selection', 'mode');
  }

  /** Inside an edit, it is part of that step. */
  openSkin(skin: TextFile | undefined): void {
    this.#skin = skin;
    this.topics.emit('files', 'text');
  }

  select(keys: readonly NodeKey[]): void {
    this.#selection = [...new Set(keys)];
    if (!this.#isEditing) this.topics.emit('selection');
  }

  /** The mode `timeline` needs a draft. Any other writes that draft to the file, as one step. */
  setMode(mode: Mode, draft?: Draft): void {
    const left = this.#draft;
    const result = left === draft ? undefined : left?.finish();
    this.#mode = mode;
    this.#draft = draft;
    if (result) this.#record([this.#file], 'Animate', () => this.#file.restore(result), {});
    if (draft !== left) this.topics.emit('mode', 'text', 'selection');
    else this.topics.emit('mode');
  }

  /** An attribute as the user should see it: while the timeline is open, that of the pose. */
  shownAttribute(node: SceneNode, name: string): string | undefined {
    const pose = this.#draft?.poseOf(node.key) ?? {};
    return Object.hasOwn(pose, name) ? pose[name] : node.attributes.get(name)?.value;
  }

  /** Tells the user something, on the status line and to a screen reader. */
  say(notice: string): void {
    this.#notice = notice;
    this.topics.emit('notice');
  }

  /**
   * One undoable step, of whatever `change` does to the open files and the selection. If it throws,
   * nothing has changed and the user is told why. Returns whether it was carried out.
   */
  edit(label: string, change: () => void, options: EditOptions = {}): boolean {
    const refusal = LOCKED[this.#mode];
    if (refusal) this.say(refusal);
    return !refusal && this.#record(this.files, label, change, options);
  }

  /** The same, for the timeline's working copy. */
  editDraft(label: string, change: () => void, options: EditOptions = {}): boolean {
    return !!this.#draft && this.#record(this.#draft.files, label, change, options);
  }

  /** Sets attributes as one step, or poses the widgets while the timeline is open. */
  write(label: string, writes: Writes, options?: EditOptions): boolean {
    if (this.#draft) return this.#draft.pose(writes, options);
    const file = this.#file;
    const splicesOf = ([key, changes]: [NodeKey, AttributeChanges]) => {
      const node = file.node(key);
      return node ? setAttributes(file, node, changes) : [];
    };
    return this.edit(label, () => file.apply([...writes].flatMap(splicesOf)), options);
  }

  undo(): void {
    if (this.#mode !== 'play') this.#goTo(this.history.undo());
  }

  redo(): void {
    if (this.#mode !== 'play') this.#goTo(this.history.redo());
  }

  #record(files: TextFile[], label: string, change: () => void, { gesture }: EditOptions): boolean {
    // An edit inside another is part of it.
    if (this.#isEditing) {
      change();
      return true;
    }
    const start = { ...this.#momentOf(files), opened: { skin: this.#skin } };
    this.#isEditing = true;
    try {
      change();
    } catch (thrown) {
      this.#isEditing = false;
      this.#goTo(start);
      this.say(messageOf(thrown));
      return false;
    }
    this.#isEditing = false;
    const changed = [...start.revisions].filter(([file, { text }]) => file.text !== text);
    const before = { selection: start.selection, revisions: new Map(changed) };
    const after = this.#momentOf(changed.map(([file]) => file));
    if (this.#skin !== start.opened.skin) {
      const opened = { skin: this.#skin };
      this.history.add({
        label,
        before: { ...before, opened: start.opened },
        after: { ...after, opened },
      });
    } else if (changed.length > 0) {
      this.history.add({ label, before, after, gesture });
    }
    this.topics.emit('text', 'selection');
    return true;
  }

  #momentOf(files: readonly TextFile[]): Moment {
    const revisions = new Map(files.map((file) => [file, file.capture()]));
    return { revisions, selection: this.#selection };
  }

  #goTo(moment: Moment | undefined): void {
    if (!moment) return;
    for (const [file, revision] of moment.revisions) file.restore(revision);
    this.#selection = moment.selection;
    if (moment.opened && moment.opened.skin !== this.#skin) this.openSkin(moment.opened.skin);
    this.topics.emit('text', 'selection');
  }
}
