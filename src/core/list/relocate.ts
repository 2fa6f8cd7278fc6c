import { type Entry, identityOf, type ItemView } from './item-view.js';

/** Where each item that is still there now stands. */
export type Moves = ReadonlyMap<Entry, Entry>;

/** A search reads this many neighbouring items at a time, and no such block twice. */
const BLOCK = 64;

/** Looks for some identities among the items round given places. */
class Search {
  readonly #wanted: ReadonlySet<unknown>;
  readonly #found = new Map<unknown, Entry>();
  readonly #blocksRead = new Set<number>();

  constructor(
    entries: readonly Entry[],
    private readonly view: ItemView,
    private readonly reach: number,
  ) {
    this.#wanted = new Set(entries.map(identityOf));
  }

  near(identity: unknown, place: number): Entry | undefined {
    const { view, reach } = this;
    if (reach === 0 || this.#found.has(identity)) return this.#found.get(identity);
    const end = Math.min(view.count, place + reach);
    for (let block = Math.floor(Math.max(0, place - reach) / BLOCK); block * BLOCK < end; block++) {
      if (!this.#blocksRead.has(block)) this.#read(block);
    }
    return this.#found.get(identity);
  }

  #read(block: number): void {
    this.#blocksRead.add(block);
    const end = Math.min(this.view.count, (block + 1) * BLOCK);
    for (let index = block * BLOCK; index < end; index++) {
      const entry = this.view.at(index);
      const identity = identityOf(entry);
      if (this.#wanted.has(identity) && !this.#found.has(identity))
        this.#found.set(identity, entry);
    }
  }
}

/**
 * Finds entries again after their data has changed and grown by `growth` items. Nothing says what
 * changed, but one splice leaves an item where it was or moves it by the growth, so those places are
 * tried first, and then the items within `reach` of them. An item without a key that is not found
 * has probably been replaced by an edited copy, and takes whatever stands in its place.
 */
export function relocate(
  entries: readonly Entry[],
  view: ItemView,
  growth: number,
  reach: number,
): Moves {
  const moves = new Map<Entry, Entry>();
  const taken = new Set<number>();
  const search = new Search(entries, view, reach);
  const isFree = (index: number): boolean => index >= 0 && index < view.count && !taken.has(index);
  const move = (from: Entry, to: Entry): void => {
    moves.set(from, to);
    taken.add(to.index);
  };
  const standIns: [Entry, number][] = [];
  let shift = 0;
  for (const entry of entries) {
    const { index } = entry;
    const identity = identityOf(entry);
    const guess = (place: number): Entry | undefined => {
      const there = isFree(place) ? view.at(place) : undefined;
      return there && identityOf(there) === identity ? there : undefined;
    };
    let found: Entry | undefined;
    for (const by of new Set([shift, 0, growth])) found ??= guess(index + by);
    found ??= search.near(identity, index) ?? search.near(identity, index + growth);
    if (found && isFree(found.index)) {
      move(entry, found);
      shift = found.index - index;
    } else if (!entry.isKeyed) {
      standIns.push([entry, index + shift]);
    }
  }
  for (const [entry, place] of standIns) if (isFree(place)) move(entry, view.at(place));
  return moves;
}

/**
 * The first of some neighbours that moved with the next of them, and not away on its own, as a
 * player who climbs a sorted table does. A view that follows it seems to stand still.
 */
export function steadiest(
  neighbours: readonly Entry[],
  moves: Moves,
  growth: number,
): Entry | undefined {
  const survivors = neighbours.filter((entry) => moves.has(entry));
  const shifts = survivors.map((entry) => moves.get(entry)!.index - entry.index);
  const leeway = Math.abs(growth) + 1;
  if (survivors.length === 1) return survivors[0];
  return survivors.find((entry, at) => {
    const next = survivors[at + 1];
    const isStillBefore = next && moves.get(entry)!.index < moves.get(next)!.index;
    return isStillBefore && Math.abs(shifts[at]! - shifts[at + 1]!) <= leeway;
  });
}
