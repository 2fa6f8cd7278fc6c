// The inventory. Hudlit says what was dropped where, and the game moves it.
import { ITEMS, SLOTS, WORN_KINDS } from '../game/bag.js';
import { assign, onCommands, scene, store, translate } from './stage.js';

const ANY_KIND = [...new Set(Object.values(ITEMS).map(({ kind }) => kind))].join(' ');

function verbFor(kind, place) {
  if (kind === 'food') return 'use';
  if (kind === place) return 'unequip';
  return WORN_KINDS.includes(kind) ? 'equip' : 'none';
}

function describe(place, id) {
  const accepts = WORN_KINDS.includes(place) ? place : ANY_KIND;
  if (!id) return { place, accepts, id: 'empty' };
  const item = ITEMS[id];
  return {
    ...item,
    place,
    accepts,
    id,
    icon: `icons#${id}`,
    verb: verbFor(item.kind, place),
    tooltip: 'item-card',
    menu: 'item-menu',
  };
}

function announce(event, key) {
  const item = translate('item', { context: event.sourceItem.id });
  event.announcement = translate(key, { item });
}

export class BagScreen {
  #world;

  constructor() {
    const bag = scene('bag');
    bag.addEventListener('hud-dragstart', (event) => announce(event, 'bag.picked'));
    bag.addEventListener('hud-dragover', (event) => {
      const { sourceItem, targetItem } = event;
      if (!this.#world.bag.canSwap(sourceItem.place, targetItem.place)) event.preventDefault();
    });
    bag.addEventListener('hud-drop', (event) => {
      announce(event, 'bag.dropped');
      this.#world.bag.swap(event.sourceItem.place, event.targetItem.place);
    });
    bag.addEventListener('hud-activate', ({ item }) => {
      if (item.kind) this.#world.use(item.place);
    });
    onCommands({
      '--use': ({ value }) => this.#world.use(value),
      '--discard': ({ value }) => this.#world.bag.remove(value),
    });
  }

  attach(world) {
    this.#world = world;
    world.on('bag', () => this.#publish());
    this.#publish();
  }

  #publish() {
    const { bag, keepers } = this.#world;
    const { kind, maxHealth, power, speed } = keepers[0];
    assign(store('Bag'), {
      keeper: { id: kind, portrait: `portraits#${kind}`, health: maxHealth, power, speed },
      worn: WORN_KINDS.map((place) => describe(place, bag.at(place))),
      slots: SLOTS.map((place) => describe(place, bag.at(place))),
    });
  }
}
