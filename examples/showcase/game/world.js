// The rules. The same seed and the same intents give the same game, at any frame rate.
import { Bag, ITEMS, WORN_KINDS } from './bag.js';
import { BEACON, distance, heading, move, nearest } from './island.js';
import { companionIntent, Keeper } from './keepers.js';
import { Random } from './random.js';
import { raiseWave } from './shades.js';

export const BURST_MS = 450;
const TURN_MS = 10;
const REST_BETWEEN_WAVES_MS = 3000;
const BOLT_LIFE_MS = 800;
const FLASH_MS = 120;
const TALKING_RANGE = 130;
const LOOT = ['potion', 'mushroom', 'mushroom', 'feather', 'ring'];

/** Tells listeners of `wave`, `number`, `found`, `full`, `fallen`, `bag` and `defeat`. */
export class World {
  timeMs = 0;
  wave = 0;
  embers = 0;
  shades = [];
  bolts = [];
  bursts = [];
  drops = [];
  elder = { kind: 'toad', side: 'elder', x: BEACON.x + 190, y: BEACON.y + 30 };
  #events = new EventTarget();
  #restMs = REST_BETWEEN_WAVES_MS;
  #unspentMs = 0;
  #random;

  /** @param {{party: {id: string, isCompanion: boolean}[], seed: number, difficulty: string}} rules */
  constructor(rules) {
    this.rules = rules;
    this.#random = new Random(rules.seed);
    this.keepers = rules.party.map(
      (seat, index) => new Keeper(seat, { x: BEACON.x - index * 110, y: BEACON.y + 110 }),
    );
    const [leader] = this.keepers;
    this.bag = new Bag(() => {
      leader.wear(this.bag.worn);
      this.#tell('bag');
    });
    leader.wear(this.bag.worn);
    leader.health = leader.maxHealth;
  }

  get standingKeepers() {
    return this.keepers.filter((keeper) => keeper.health > 0);
  }

  get canTalk() {
    return distance(this.keepers[0], this.elder) < TALKING_RANGE;
  }

  on(name, listener) {
    this.#events.addEventListener(name, (event) => listener(event.detail));
  }

  /** `intents` holds one for each keeper. */
  step(deltaMs, intents) {
    this.#unspentMs += deltaMs;
    this.keepers.forEach((keeper, seat) => keeper.intend(intents[seat]));
    for (; this.#unspentMs >= TURN_MS; this.#unspentMs -= TURN_MS) this.#takeTurn();
  }

  burst(kind, { x, y }) {
    this.bursts.push({ kind, x, y, startMs: this.timeMs });
  }

  strike(shade, power) {
    const isCritical = this.#random.chance(0.2);
    const amount = Math.round(power * this.#random.between(0.85, 1.15) * (isCritical ? 2 : 1));
    this.#wound(shade, amount, isCritical ? 'critical' : 'hit');
  }

  hurt(keeper, amount) {
    if (keeper.dashMs > 0) return;
    this.#wound(keeper, amount, 'hurt');
    if (keeper.health > 0) return;
    this.#tell('fallen', keeper);
    if (this.standingKeepers.length === 0) this.#tell('defeat');
  }

  heal(keeper, amount) {
    keeper.health = Math.min(keeper.maxHealth, keeper.health + amount);
    this.burst('mend', keeper);
    this.#tell('number', { target: keeper, amount, kind: 'healed' });
  }

  /** Returns whether the bag had room. */
  give(id) {
    const hasRoom = this.bag.add(id);
    this.#tell(hasRoom ? 'found' : 'full', id);
    return hasRoom;
  }

  /** Eats, puts on or takes off what is at a place of the bag. */
  use(place) {
    const { kind, health } = ITEMS[this.bag.at(place)];
    if (kind === 'food') {
      this.bag.remove(place);
      this.heal(this.keepers[0], health);
    } else if (WORN_KINDS.includes(kind)) {
      const to = place === kind ? this.bag.freeSlot : kind;
      if (to === undefined) this.#tell('full');
      else this.bag.swap(place, to);
    }
  }

  #takeTurn() {
    this.timeMs += TURN_MS;
    for (const keeper of this.keepers) {
      if (keeper.isCompanion) keeper.intend(companionIntent(keeper, this));
      keeper.step(TURN_MS, this);
    }
    for (const shade of this.shades) shade.step(TURN_MS, this);
    this.bolts = this.bolts.filter((bolt) => this.#fly(bolt));
    this.drops = this.drops.filter((drop) => this.#drift(drop));
    this.bursts = this.bursts.filter(({ startMs }) => this.timeMs - startMs < BURST_MS);
    this.#buryShades();
    if (this.shades.length === 0) this.#rest();
  }

  /** Returns whether the bolt flies on. */
  #fly(bolt) {
    move(bolt, bolt.way, 0.7 * TURN_MS);
    bolt.ageMs += TURN_MS;
    const victim = this.shades.find((shade) => distance(bolt, shade) < 34);
    if (victim) this.strike(victim, bolt.power);
    return !victim && bolt.ageMs < BOLT_LIFE_MS;
  }

  /** An ember floats to the nearest keeper. Returns whether it is still on its way. */
  #drift(drop) {
    const keeper = nearest(drop, this.keepers);
    move(drop, heading(drop, keeper), 0.22 * TURN_MS);
    if (distance(drop, keeper) > 20) return true;
    this.embers++;
    if (drop.item) this.give(drop.item);
    return false;
  }

  #buryShades() {
    for (const shade of this.shades.filter(({ health }) => health === 0)) {
      const item = this.#random.chance(0.25) ? this.#random.pick(LOOT) : undefined;
      this.drops.push({ x: shade.x, y: shade.y, item });
      this.burst('fade', shade);
    }
    this.shades = this.shades.filter(({ health }) => health > 0);
  }

  #rest() {
    this.#restMs -= TURN_MS;
    if (this.#restMs > 0) return;
    this.#restMs = REST_BETWEEN_WAVES_MS;
    this.shades = raiseWave(++this.wave, this.rules.difficulty, this.#random);
    this.#tell('wave', this.wave);
  }

  #wound(target, amount, kind) {
    target.health = Math.max(0, target.health - amount);
    target.flashMs = FLASH_MS;
    this.#tell('number', { target, amount, kind });
  }

  #tell(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
