import type { AssetData, Changes } from '../protocol.js';

/** Something that the worker holds for the page. */
export interface Asset {
  readonly id: number;
  readonly key: unknown;
  /** Its weight against `SPARE_PIXELS`. */
  readonly pixels: number;
  users: number;
}

// A few assets are kept after their last use, or a sprite's frames would be sent on every loop.
const SPARE_PIXELS = 4_000_000;
/** What an asset counts as at the least, which bounds their number. */
const OVERHEAD = 16_384;

function pixelsOf(data: AssetData): number {
  if (data.kind !== 'picture') return SPARE_PIXELS / 8;
  // A live picture is out of date by the time that it is wanted again.
  return data.isLive ? Infinity : data.bitmap.width * data.bitmap.height + OVERHEAD;
}

function discard(data: AssetData | undefined): void {
  if (data?.kind === 'picture') data.bitmap.close();
}

/** Knows which assets the worker has, which it must be sent, and which it can let go. */
export class AssetLedger {
  readonly #assets = new Map<unknown, Asset>();
  /** Those without users, the longest unused first. */
  readonly #spare = new Set<Asset>();
  #unsent = new Map<number, AssetData>();
  #dropped: number[] = [];
  #lastId = 0;
  #sentUpTo = 0;

  /** The asset for a key. It lasts until the next `trim`, unless it is held. */
  obtain(key: unknown, make: () => AssetData): Asset {
    let asset = this.#assets.get(key);
    if (!asset) {
      const data = make();
      asset = { id: ++this.#lastId, key, pixels: pixelsOf(data), users: 0 };
      this.#assets.set(key, asset);
      this.#spare.add(asset);
      this.#unsent.set(asset.id, data);
    }
    return asset;
  }

  /** As `obtain`, but what the key stood for until now is replaced. */
  renew(key: unknown, make: () => AssetData): Asset {
    const asset = this.#assets.get(key);
    if (!asset) return this.obtain(key, make);
    discard(this.#unsent.get(asset.id));
    this.#unsent.set(asset.id, make());
    return asset;
  }

  /** Moves one user from some assets to others. */
  exchange(released: readonly Asset[], held: readonly Asset[]): void {
    for (const asset of held) if (asset.users++ === 0) this.#spare.delete(asset);
    for (const asset of released) if (--asset.users === 0) this.#spare.add(asset);
  }

  /** Drops the unused assets that do not fit a number of pixels, the newest having first call. */
  trim(room = SPARE_PIXELS): void {
    if (this.#spare.size === 0) return;
    for (const asset of [...this.#spare].reverse()) {
      if (asset.pixels <= room) room -= asset.pixels;
      else this.#drop(asset);
    }
  }

  keyOf(id: number): unknown {
    return [...this.#assets.values()].find((asset) => asset.id === id)?.key;
  }

  take(): Pick<Changes, 'assets' | 'droppedAssets'> {
    const changes = { assets: this.#unsent, droppedAssets: this.#dropped };
    this.#sentUpTo = this.#lastId;
    this.#unsent = new Map();
    this.#dropped = [];
    return changes;
  }

  #drop(asset: Asset): void {
    const { id, key } = asset;
    this.#spare.delete(asset);
    this.#assets.delete(key);
    discard(this.#unsent.get(id));
    this.#unsent.delete(id);
    if (id <= this.#sentUpTo) this.#dropped.push(id);
  }
}
