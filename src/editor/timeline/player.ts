import { HudClip, type HudWidget } from '../../index.js';
import type { AttributeChanges } from '../document/attribute-edits.js';
import { attributeOf, type NodeKey, type SceneNode } from '../document/scene-tree.js';
import type { Writes } from '../session/session.js';
import type { Workbench } from '../shell/workbench.js';
import { type Channel, channelsOf, subjectOf } from './clips.js';
import { mergeWrites } from './pose.js';
import { identityOf, spell } from './values.js';

/**
 * Shows a clip on the preview, by the real `<hud-clip>`. An animation outranks attributes, so a
 * held clip could not be posed: while it stands still, its values are written as attributes instead.
 */
export class Player {
  #shown: Writes = new Map();
  #running: HudClip[] = [];
  /** Copies of a clip, put inside the widgets that enter or exit by it. */
  #standIns: HudClip[] = [];

  constructor(private readonly workbench: Workbench) {}

  /** The attributes that stand in for the written ones. */
  get shown(): Writes {
    return this.#shown;
  }

  /** How far playing has come, and whether it goes on. */
  get progress(): { time: number; isPlaying: boolean } {
    const [clip] = this.#running;
    return { time: clip?.currentTime ?? 0, isPlaying: !!clip?.playing };
  }

  /** Back to the rest pose. */
  release(): void {
    for (const clip of this.#running.splice(0)) clip.stop();
    this.#removeStandIns();
    const { scene } = this.workbench.session;
    for (const [key, changes] of this.#shown) {
      const written = Object.keys(changes).map((name) => [
        name,
        attributeOf(scene.node(key), name),
      ]);
      this.#write(key, Object.fromEntries(written) as AttributeChanges);
    }
    const names = [...this.#shown.values()].flatMap(Object.keys);
    // A binding that is back is read in the next update, which a hit test runs at once.
    if (names.some((name) => name.startsWith('bind-'))) this.workbench.preview.stage.hitTest(0, 0);
    this.#shown = new Map();
  }

  /** The values that a clip gives at a time. It leaves the preview at rest. */
  sample(clip: SceneNode, time: number): Writes {
    const channels = channelsOf(this.workbench.session.scene, clip);
    const read = ({ widget, declaration }: Channel): Writes => {
      const live = this.#widgetOf(widget);
      const changes = live && { [declaration.attribute]: spell(live.current(declaration.name)) };
      return new Map(changes && [[widget.key, changes]]);
    };
    return this.#at(clip, time, () => mergeWrites(...channels.map(read)));
  }

  /** The value that a channel has without any clip. */
  atRest({ widget, declaration }: Channel): unknown {
    this.release();
    return this.#widgetOf(widget)?.current(declaration.name);
  }

  /** What a relative track moves at a time: the rest pose, or what other tracks make of it. */
  beneath({ track, widget, declaration, delay }: Channel, time: number): unknown {
    const key = document.createElement('hud-key');
    Object.assign(key, { at: Math.max(0, time - delay), value: identityOf(declaration) });
    this.workbench.preview.elementOf(track.key)?.append(key);
    try {
      return this.#at(track.parent!, time, () => this.#widgetOf(widget)?.current(declaration.name));
    } finally {
      key.remove();
    }
  }

  /** Shows attributes, over the bindings that would otherwise outrank them. */
  hold(pose: Writes): void {
    this.release();
    const { scene } = this.workbench.session;
    const unbind = ([key, changes]: [NodeKey, AttributeChanges]): [NodeKey, AttributeChanges] => {
      const bindings = Object.keys(changes).map((name) => `bind-${name}`);
      const present = bindings.filter((name) => scene.node(key)?.attributes.has(name));
      return [key, { ...Object.fromEntries(present.map((name) => [name, undefined])), ...changes }];
    };
    this.#shown = new Map([...pose].map(unbind));
    for (const [key, changes] of this.#shown) this.#write(key, changes);
  }

  play(clip: SceneNode, time: number): void {
    this.release();
    this.#running = this.#liveClips(clip);
    for (const live of this.#running) {
      // Whoever asks to see a clip wants to see it move.
      live.motion = 'full';
      live.currentTime = time;
      live.play();
    }
  }

  #at<Result>(clip: SceneNode, time: number, read: () => Result): Result {
    this.release();
    const [live] = this.#liveClips(clip);
    if (!live) return read();
    const { loop } = live;
    // A loop would show its start at its end.
    live.loop = 'none';
    live.currentTime = time;
    try {
      return read();
    } finally {
      live.stop();
      live.loop = loop;
      this.#removeStandIns();
    }
  }

  #liveClips(clip: SceneNode): HudClip[] {
    const { session, preview } = this.workbench;
    const clips = preview.copiesOf(clip.key).filter((live) => live instanceof HudClip);
    const [original] = clips;
    const subject = subjectOf(session.scene, clip);
    if (!original || !subject || subject === clip.parent) return clips;
    this.#standIns = preview
      .copiesOf(subject.key)
      .map((widget) => widget.appendChild(document.importNode(original, true)));
    return [...this.#standIns];
  }

  #removeStandIns(): void {
    for (const clip of this.#standIns.splice(0)) clip.remove();
  }

  #widgetOf({ key }: SceneNode): HudWidget | undefined {
    const live = this.workbench.preview.elementOf(key);
    return live && 'current' in live ? (live as HudWidget) : undefined;
  }

  #write(key: NodeKey, changes: AttributeChanges): void {
    for (const live of this.workbench.preview.copiesOf(key)) {
      for (const [name, value] of Object.entries(changes)) {
        if (value === undefined) live.removeAttribute(name);
        else live.setAttribute(name, value);
      }
    }
  }
}
