import type { AttributeChanges } from '../document/attribute-edits.js';
import { remove } from '../document/element-edits.js';
import type { SceneFile, SceneRevision } from '../document/scene-file.js';
import {
  attributeOf,
  isWithin,
  type NodeKey,
  type SceneNode,
  templateOf,
} from '../document/scene-tree.js';
import type { TextFile } from '../document/text-file.js';
import { History } from '../session/history.js';
import type { Draft, EditOptions, Writes } from '../session/session.js';
import type { Workbench } from '../shell/workbench.js';
import {
  channelsOf,
  checkReach,
  clipsIn,
  declarationOf,
  durationOf,
  isResting,
  subjectOf,
  tracksOf,
} from './clips.js';
import { Player } from './player.js';
import { mergeWrites, Pose } from './pose.js';
import { keyValueOf } from './values.js';

export const POSE_DROPPED = 'The last pose had no keyframe, so it was not kept.';

/** The open timeline: its working copy, the chosen clip and keys, the playhead and the pose. */
export class ClipDraft implements Draft {
  readonly scene: SceneFile;
  readonly history = new History();
  readonly files: TextFile[];
  readonly posed = new Pose();
  readonly player: Player;
  #clipKey: NodeKey | undefined;
  #chosenKeys: readonly NodeKey[] = [];
  #time = 0;
  /** The clip's own values at the playhead. */
  #sampled: Writes = new Map();
  /** The animation frame that follows the playhead, while it plays. */
  #frame: number | undefined;
  readonly #stopListening: () => void;

  /** `onChange` hears of what the session's topics do not tell. */
  constructor(
    readonly workbench: Workbench,
    private readonly onChange: () => void,
  ) {
    const { session } = workbench;
    this.scene = session.file.fork();
    this.files = [this.scene, this.posed];
    this.player = new Player(workbench);
    const [selected] = session.selection;
    const concerns = (clip: SceneNode): boolean =>
      isWithin(selected, clip) ||
      channelsOf(this.scene, clip).some(({ widget }) => widget.key === selected?.key);
    this.#clipKey = clipsIn(this.scene).find(concerns)?.key;
    this.#stopListening = session.topics.on(['text'], () => this.#follow());
  }

  get isOpen(): boolean {
    return this.workbench.session.scene === this.scene;
  }

  get clip(): SceneNode | undefined {
    return this.scene.node(this.#clipKey) ?? clipsIn(this.scene)[0];
  }

  get time(): number {
    return this.#time;
  }

  get isPlaying(): boolean {
    return this.#frame !== undefined;
  }

  get chosenKeys(): SceneNode[] {
    return this.#chosenKeys.flatMap((key) => this.scene.node(key) ?? []);
  }

  chooseClip(key: NodeKey): void {
    this.#clipKey = key;
    this.#chosenKeys = [];
    this.seek(0);
  }

  chooseKeys(keys: readonly SceneNode[]): void {
    this.#chosenKeys = [...new Set(keys.map(({ key }) => key))];
    this.onChange();
  }

  /** One step of the draft's own history. */
  edit(label: string, change: (file: SceneFile) => unknown, options?: EditOptions): boolean {
    return this.workbench.session.editDraft(label, () => change(this.scene), options);
  }

  /** Stands still at a time. What has been posed stays, until it is keyed or reset. */
  seek(time: number): void {
    this.#halt();
    this.#time = Math.max(0, Math.round(time));
    const { clip, player } = this;
    this.#sampled = clip ? player.sample(clip, this.#time) : new Map();
    player.hold(mergeWrites(this.#sampled, this.posed.writes));
    this.workbench.session.topics.emit('preview', 'pose');
    this.onChange();
  }

  play(): void {
    const { clip, player } = this;
    if (!clip) return;
    this.#halt();
    player.play(clip, this.#time < durationOf(clip) ? this.#time : 0);
    const follow = (): void => {
      const { time, isPlaying } = player.progress;
      this.#time = Math.round(time);
      if (!isPlaying) {
        this.seek(time);
        return;
      }
      this.#frame = requestAnimationFrame(follow);
      this.workbench.session.topics.emit('preview');
      this.onChange();
    };
    follow();
  }

  poseOf(key: NodeKey): AttributeChanges {
    return this.player.shown.get(key) ?? {};
  }

  pose(writes: Writes, options?: EditOptions): boolean {
    this.workbench.preview.endTrials();
    const change = (): void => {
      const merged = [...mergeWrites(this.posed.writes, writes)];
      this.posed.writes = new Map(merged.map(([key, all]) => [key, this.#differences(key, all)]));
    };
    return this.edit('Pose', change, options);
  }

  /** Without the tracks that a new clip began, and that never left the rest pose. */
  finish(): SceneRevision {
    const { file } = this.workbench.session;
    const result = this.scene.fork();
    const unused = clipsIn(result)
      .filter((clip) => !file.node(clip.key) && !tracksOf(clip).every(isResting))
      .flatMap((clip) => tracksOf(clip).filter(isResting));
    result.apply(remove(result, unused));
    return result.capture();
  }

  /** What of a widget's pose the clip does not give already. Throws if a key could not hold it. */
  #differences(key: NodeKey, changes: AttributeChanges): AttributeChanges {
    const { clip } = this;
    const widget = this.scene.node(key);
    if (!widget) return {};
    if (!clip) throw new Error('Make a clip first, with New clip.');
    checkReach(this.scene, clip, widget);
    const sampled = this.#sampled.get(key) ?? {};
    const differs = ([name, value]: [string, string | undefined]): boolean => {
      const isAnimated = Object.hasOwn(sampled, name);
      const shown = isAnimated ? sampled[name] : attributeOf(widget, name);
      const declaration = declarationOf(widget.tag, name);
      if (value === shown) return false;
      if (!declaration || !declarationOf(widget.tag, 'rotation'))
        throw new Error(`"${name}" cannot be animated, and the timeline has locked the scene.`);
      if (keyValueOf(declaration, value) === undefined && widget.attributes.has(name))
        throw new Error(`A key cannot unset "${name}". Give it a value.`);
      return keyValueOf(declaration, value) !== keyValueOf(declaration, shown);
    };
    return Object.fromEntries(Object.entries(changes).filter(differs));
  }

  #halt(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }

  #follow(): void {
    if (!this.isOpen) {
      this.#close();
      return;
    }
    this.seek(this.#time);
    const subject = this.clip && subjectOf(this.scene, this.clip);
    if (!this.clip || !(templateOf(this.clip) ?? (subject && templateOf(subject)))) return;
    // The copies of a template that has changed are made again in the next frame.
    void this.workbench.preview.stage.settled.then(() => {
      if (this.isOpen && !this.isPlaying) this.seek(this.#time);
    });
  }

  #close(): void {
    const { session } = this.workbench;
    this.#stopListening();
    this.#halt();
    this.player.release();
    session.topics.emit('preview', 'pose');
    if (this.posed.isDirty) session.say(POSE_DROPPED);
  }
}
