// Items, and the bag that holds them. A place is a slot's number, or the kind that is worn there.

export const ITEMS = {
  blade: { kind: 'weapon', rarity: 'common', power: 3 },
  staff: { kind: 'weapon', rarity: 'epic', power: 8, speed: 10 },
  cloak: { kind: 'armour', rarity: 'common', health: 10, speed: 15 },
  mail: { kind: 'armour', rarity: 'rare', health: 40 },
  ring: { kind: 'charm', rarity: 'rare', power: 4 },
  feather: { kind: 'charm', rarity: 'common', speed: 30 },
  'moon-lantern': { kind: 'charm', rarity: 'epic', health: 20, power: 6 },
  potion: { kind: 'food', rarity: 'common', health: 50 },
  mushroom: { kind: 'food', rarity: 'common', health: 20 },
  key: { kind: 'curio', rarity: 'rare' },
};

export const WORN_KINDS = ['weapon', 'armour', 'charm'];
export const SLOTS = Array.from({ length: 15 }, (_, index) => index);
const FIRST_ITEMS = ['staff', 'potion', 'mail', 'ring', 'mushroom', 'feather', 'key', 'potion'];

export class Bag {
  #contents = new Map([...FIRST_ITEMS.entries(), ['weapon', 'blade'], ['armour', 'cloak']]);
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  get worn() {
    return WORN_KINDS.map((kind) => ITEMS[this.at(kind)]).filter(Boolean);
  }

  get freeSlot() {
    return SLOTS.find((slot) => !this.at(slot));
  }

  at(place) {
    return this.#contents.get(place);
  }

  /** Returns whether there was room. */
  add(id) {
    const slot = this.freeSlot;
    if (slot === undefined) return false;
    this.#contents.set(slot, id);
    this.#onChange();
    return true;
  }

  remove(place) {
    this.#contents.delete(place);
    this.#onChange();
  }

  canSwap(from, to) {
    return this.#fits(this.at(from), to) && this.#fits(this.at(to), from);
  }

  swap(from, to) {
    if (!this.canSwap(from, to)) return;
    const moved = this.at(from);
    this.#contents.set(from, this.at(to)).set(to, moved);
    this.#onChange();
  }

  #fits(id, place) {
    return !id || SLOTS.includes(place) || ITEMS[id].kind === place;
  }
}
