import { isEmpty } from '../../../core/geometry/rect.js';
import type { DrawCommand } from '../../../core/paint/commands.js';
import type { Frame } from '../../../core/paint/display-list.js';
import { type Clip, type DrawItem, NO_COMMANDS, UNPOSED } from '../../../core/paint/draw-item.js';
import { sameItems } from '../../../core/support/basics.js';
import { PoseWriter } from '../poses.js';
import type { Changes, SentClip, SentCommand } from '../protocol.js';
import { type Asset, AssetLedger } from './asset-ledger.js';
import { CommandEncoder, type Encoded } from './command-encoder.js';
import { FontCarrier } from './font-carrier.js';

const NO_ASSETS: readonly Asset[] = [];

/** An item that shows, as of the last frame. */
class Entry {
  commands: readonly DrawCommand[] = NO_COMMANDS;
  pose = UNPOSED;
  assets = NO_ASSETS;
  clipAssets = NO_ASSETS;
  isStamped = false;
  fontEdition = 0;
  /** The pose that the worker has. */
  sentPose = UNPOSED;
  unsentCommands: readonly SentCommand[] | undefined;
  unsentClip: SentClip | undefined;

  constructor(readonly id: number) {}
}

/**
 * The difference between the last frame and what the worker has been sent. Each frame is folded into
 * it, so it is no larger than the stage however many frames the worker misses.
 */
export class Outbox {
  readonly #ledger = new AssetLedger();
  readonly #fonts = new FontCarrier();
  readonly #encoder = new CommandEncoder(this.#ledger, this.#fonts);
  readonly #poses = new PoseWriter();
  readonly #entries = new Map<DrawItem, Entry>();
  readonly #unsent = new Set<Entry>();
  /** The clips of the frame that is being taken in. Siblings share one. */
  readonly #clips = new Map<Clip, Encoded<SentClip>>();
  #items: readonly DrawItem[] | undefined;
  #isOrderStale = false;
  #lastId = 0;

  get isEmpty(): boolean {
    return this.#unsent.size === 0 && !this.#isOrderStale;
  }

  /** Takes in a frame. Live pictures are copied now: a WebGL canvas may be blank a moment later. */
  add({ items, changed }: Frame): void {
    this.#encoder.startFrame();
    for (const item of this.#items ? changed : items) {
      if (isEmpty(item.bounds)) this.#remove(item);
      else this.#update(this.#entries.get(item) ?? this.#enter(item), item);
    }
    // Items that change places are among those that changed.
    if (items !== this.#items && changed.length > 0) this.#isOrderStale = true;
    this.#items = items;
    this.#clips.clear();
    this.#ledger.trim();
  }

  /** As `add`, when the page's fonts may have changed. */
  addAfresh(frame: Frame): void {
    this.#fonts.forget();
    this.add(frame);
    this.#encodeOldText();
  }

  /** Has the page draw the text in the web fonts with these ids. */
  refuseFonts(ids: readonly number[]): void {
    for (const id of ids) this.#fonts.refuse(this.#ledger.keyOf(id));
    this.#fonts.forget();
    this.#encodeOldText();
  }

  take(): Changes {
    const commands = new Map<number, readonly SentCommand[]>();
    const clips = new Map<SentClip, number>();
    for (const entry of this.#unsent) {
      const { id, pose, unsentCommands, unsentClip } = entry;
      if (unsentCommands) commands.set(id, unsentCommands);
      if (unsentClip && !clips.has(unsentClip)) clips.set(unsentClip, clips.size);
      if (pose !== entry.sentPose || unsentClip) {
        this.#poses.write(id, pose, entry.sentPose, unsentClip ? clips.get(unsentClip)! : -1);
      }
      entry.sentPose = pose;
      entry.unsentCommands = entry.unsentClip = undefined;
    }
    this.#unsent.clear();
    const order = this.#isOrderStale ? this.#order() : undefined;
    this.#isOrderStale = false;
    const poses = this.#poses.take();
    return { ...this.#ledger.take(), commands, poses, clips: [...clips.keys()], order };
  }

  #encodeOldText(): void {
    for (const entry of this.#entries.values()) {
      if (entry.fontEdition === this.#fonts.edition) continue;
      if (entry.commands.some(({ kind }) => kind === 'text')) this.#encode(entry, false);
    }
    // The fonts and the stamps of older editions will never be wanted again.
    this.#ledger.trim(0);
  }

  #order(): Uint32Array<ArrayBuffer> {
    const order = new Uint32Array(this.#entries.size);
    let length = 0;
    for (const item of this.#items!) {
      const entry = this.#entries.get(item);
      if (entry) order[length++] = entry.id;
    }
    return order;
  }

  #enter(item: DrawItem): Entry {
    const entry = new Entry(++this.#lastId);
    this.#entries.set(item, entry);
    this.#isOrderStale = true;
    return entry;
  }

  #remove(item: DrawItem): void {
    const entry = this.#entries.get(item);
    if (!entry) return;
    this.#entries.delete(item);
    this.#unsent.delete(entry);
    this.#ledger.exchange([...entry.assets, ...entry.clipAssets], NO_ASSETS);
    this.#isOrderStale = true;
  }

  #update(entry: Entry, { commands, pose }: DrawItem): void {
    if (pose.clip !== entry.pose.clip) this.#setClip(entry, pose.clip);
    const isRepainted = commands !== entry.commands;
    entry.commands = commands;
    entry.pose = pose;
    if (isRepainted || entry.isStamped) this.#encode(entry, isRepainted);
    this.#unsent.add(entry);
  }

  /** Commands that are not new are sent again only if they now need other assets. */
  #encode(entry: Entry, isNew: boolean): void {
    const { sent, assets, isStamped } = this.#encoder.commands(entry.commands, entry.pose.matrix);
    entry.fontEdition = this.#fonts.edition;
    if (!isNew && sameItems(assets, entry.assets)) return;
    this.#ledger.exchange(entry.assets, assets);
    entry.assets = assets.length > 0 ? assets : NO_ASSETS;
    entry.isStamped = isStamped;
    entry.unsentCommands = sent;
    this.#unsent.add(entry);
  }

  #setClip(entry: Entry, clip: Clip): void {
    if (!this.#clips.has(clip)) this.#clips.set(clip, this.#encoder.clip(clip));
    const { sent, assets } = this.#clips.get(clip)!;
    this.#ledger.exchange(entry.clipAssets, assets);
    entry.clipAssets = assets;
    entry.unsentClip = sent;
  }
}
