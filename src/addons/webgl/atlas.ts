import { type Drawing, rasterizeRow, type Room, type Stamp } from './stamp.js';
import { bindTexture, createTexture, UNITS } from './textures.js';

const FIRST_SIDE = 1024;
const LARGEST_SIDE = 8192;
/** An atlas that fills up again within this many uploads is too small for what is changing. */
const FEW_UPLOADS = 120;

/** Thrown when a stamp finds no room. The picture then starts afresh. */
export class AtlasFull extends Error {}

/** A row of stamps of about one height. It is filled from the left, and emptied all at once. */
interface Shelf extends Room {
  readonly y: number;
  readonly height: number;
  filled: number;
  keys: string[];
  /** The upload for which one of its stamps was last asked for. */
  lastUse: number;
  /** What has yet to be drawn and uploaded, and where along the shelf. */
  pending: [x: number, drawing: Drawing][];
}

/** Heights come in steps of at most a quarter, so that shelves can be used again. */
function shelfHeight(height: number): number {
  const step = Math.max(4, 2 ** Math.floor(Math.log2(height)) / 4);
  return Math.ceil(height / step) * step;
}

/** One texture of glyphs, boxes and small pictures, so that nearly everything is one draw call. */
export class Atlas {
  readonly texture: WebGLTexture;
  #side = 0;
  #shelves: Shelf[] = [];
  readonly #stamps = new Map<string, Stamp & { readonly room: Shelf }>();
  #uploads = 0;
  #lastFull = -Infinity;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly largestSide: number,
  ) {
    this.texture = createTexture(gl, UNITS.atlas, gl.LINEAR);
    this.#allocate(FIRST_SIDE);
  }

  find(key: string): Stamp | undefined {
    const stamp = this.#stamps.get(key);
    if (stamp) stamp.room.lastUse = this.#uploads;
    return stamp;
  }

  add(key: string, drawing: Drawing): Stamp {
    const { x, y, width, height } = drawing.bounds;
    const shelf = this.#shelfFor(width, shelfHeight(height));
    const stamp = { x, y, area: { x: shelf.filled, y: shelf.y, width, height }, room: shelf };
    shelf.pending.push([shelf.filled, drawing]);
    shelf.filled += width;
    shelf.keys.push(key);
    shelf.lastUse = this.#uploads;
    this.#stamps.set(key, stamp);
    return stamp;
  }

  clear(): void {
    this.#shelves = [];
    this.#stamps.clear();
  }

  /** After `AtlasFull`, and before `clear`. `mustGrow` if it was full of stamps that are in use. */
  makeRoom(mustGrow: boolean): void {
    const canGrow = this.#side < Math.min(LARGEST_SIDE, this.largestSide);
    if (mustGrow && !canGrow)
      throw new RangeError('The picture does not fit in the largest atlas.');
    const isCramped = this.#uploads - this.#lastFull < FEW_UPLOADS;
    if (canGrow && (mustGrow || isCramped)) this.#allocate(2 * this.#side);
    this.#lastFull = this.#uploads;
  }

  /** A shelf's new stamps lie side by side, so they go up in one piece. */
  upload(): void {
    const { gl } = this;
    this.#uploads++;
    for (const shelf of this.#shelves) {
      const start = shelf.pending[0]?.[0];
      if (start === undefined) continue;
      const drawings = shelf.pending.splice(0).map(([x, drawing]) => [x - start, drawing] as const);
      const canvas = rasterizeRow({ width: shelf.filled - start, height: shelf.height }, drawings);
      bindTexture(gl, UNITS.atlas, this.texture);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, start, shelf.y, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    }
  }

  #allocate(side: number): void {
    const { gl } = this;
    this.#side = side;
    bindTexture(gl, UNITS.atlas, this.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  }

  #shelfFor(width: number, height: number): Shelf {
    const open = this.#shelves.findLast(
      (shelf) => shelf.height === height && shelf.filled + width <= this.#side,
    );
    const shelf = open ?? this.#newShelf(height) ?? this.#evict(height);
    if (!shelf) throw new AtlasFull();
    return shelf;
  }

  #newShelf(height: number): Shelf | undefined {
    const last = this.#shelves.at(-1);
    const y = last ? last.y + last.height : 0;
    if (y + height > this.#side) return undefined;
    const shelf = { y, height, filled: 0, keys: [], users: 0, lastUse: 0, pending: [] };
    this.#shelves.push(shelf);
    return shelf;
  }

  /** Empties the shelf of a height that has gone unused for longest. */
  #evict(height: number): Shelf | undefined {
    let oldest: Shelf | undefined;
    for (const shelf of this.#shelves) {
      const isIdle = shelf.users === 0 && shelf.lastUse < (oldest?.lastUse ?? this.#uploads);
      if (shelf.height === height && isIdle) oldest = shelf;
    }
    if (!oldest) return undefined;
    for (const key of oldest.keys.splice(0)) this.#stamps.delete(key);
    oldest.filled = 0;
    return oldest;
  }
}
