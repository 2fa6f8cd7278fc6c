// What a game does to its UI from code, and what the showcase looks like at rest.
import { ITEMS } from '/examples/showcase/game/bag.js';
import { assign, scene, stage, store } from '/examples/showcase/ui/stage.js';
import { WORDS } from './keyboard.js';
import { wholeBetween } from './odds.js';

/** The first of each is how the showcase starts. */
const SETTINGS = {
  scale: [1, 0.7, 0.8, 1.5],
  motion: ['auto', 'full', 'reduced'],
  difficulty: ['normal', 'gentle', 'grim'],
  showsNumbers: [true, true, false],
  showsPlates: [true, true, false],
  showsStick: [false, true],
};
const SKINS = ['ember', 'parchment', 'contrast'].map((name) => `skins/${name}.json`);
const LANGUAGES = ['en', 'ar', 'ja'];

const MENUS = ['options', 'servers', 'select'];
/** The showcase's scripts need a world for these. */
const IN_PLAY = ['bag', 'bag', 'bag', 'chat', 'chat', 'dialogue', 'pause', 'defeat'];
/** Longer than any entrance, toast or ticker. */
const REST_MS = 7000;

const tell = (type, details) => stage.dispatchEvent(Object.assign(new Event(type), details));
const command = (name) => tell('command', { command: name });

/** Back to one player and no server. Start on a pad makes it join, and then leave. */
function emptyLobby() {
  command('--play');
  while (store('Lobby').get('secondSeat') === 'second')
    tell('hud-action', { phase: 'press', action: 'pause', device: 'gamepad-0' });
}

export class Game {
  constructor(random) {
    this.random = random;
  }

  changeSetting() {
    const name = this.random.pick(Object.keys(SETTINGS));
    const value = this.random.pick(SETTINGS[name]);
    const target = this.random.pick(['Settings', 'Draft']);
    store(target).set(name, value);
    return `${target}:${name} = ${value}`;
  }

  changeWorld() {
    const { random } = this;
    const { world } = showcase;
    if (!world) return 'there is none';
    const changes = {
      give: () => world.give(random.pick(Object.keys(ITEMS))),
      use: () => world.bag.at(0) && world.use(0),
      discard: () => world.bag.remove(wholeBetween(random, 0, 14)),
      hurt: () => world.hurt(random.pick(world.keepers), wholeBetween(random, 1, 9)),
      heal: () => world.heal(random.pick(world.keepers), wholeBetween(random, 1, 30)),
      meetElder: () => Object.assign(world.keepers[0], { x: world.elder.x, y: world.elder.y + 40 }),
    };
    const name = random.pick(Object.keys(changes));
    changes[name]();
    return name;
  }

  /** Each line is new to the caches of text. */
  changeChat() {
    const { random } = this;
    const chat = store('Chat');
    const lines = chat.get('lines');
    if (!lines) return 'there is none';
    const id = `monkey ${random.between(0, 1)}`;
    const text = id + random.pick(WORDS).repeat(wholeBetween(random, 0, 20));
    const removed = lines.length > 100 ? 90 : random.pick([0, 0, 1]);
    const at = removed > 1 ? 0 : wholeBetween(random, 0, lines.length);
    chat.splice('lines', at, removed, { id, text, from: 'owl', portrait: 'portraits#owl' });
    return `${removed} out at ${at}`;
  }

  searchServers() {
    const search = this.random.pick(['', '7', '12', '499', 'nowhere']);
    store('Servers').set('search', search);
    return search;
  }

  swapSkin() {
    return this.#swap('skin', SKINS);
  }

  swapLocale() {
    return this.#swap('language', LANGUAGES);
  }

  scale() {
    const uiScale = wholeBetween(this.random, 60, 190) / 100;
    store('Screen').set('uiScale', uiScale);
    return uiScale;
  }

  showScene() {
    const id = this.random.pick(showcase.world ? [...MENUS, ...IN_PLAY] : MENUS);
    scene(id).show();
    return id;
  }

  closeScene() {
    const showing = [...MENUS, ...IN_PLAY].filter((id) => !scene(id).hidden);
    const id = this.random.pick(showing);
    if (!id) return 'there is none';
    const isAbrupt = this.random.chance(0.3);
    if (isAbrupt) scene(id).hidden = true;
    else scene(id).close();
    return isAbrupt ? `${id}, at once` : id;
  }

  changeLevel() {
    const name = this.random.pick(['--begin', '--begin', '--quit']);
    command(name);
    return name;
  }

  /** A hidden scene keeps its rows, so each is shown once with the data that it always has here. */
  async rest(passTime) {
    const firsts = Object.entries(SETTINGS).map(([name, [first]]) => [name, first]);
    store('Draft').revert();
    assign(store('Settings'), { ...Object.fromEntries(firsts), skin: SKINS[0], language: 'en' });
    assign(store('Servers'), { search: 'nowhere', hidesFull: false });
    store('Talk').set('choices', []);
    emptyLobby();
    command('--begin');
    for (const id of new Set([...MENUS, ...IN_PLAY])) scene(id).show();
    await passTime(0);
    command('--quit');
    await passTime(REST_MS);
  }

  /** Sometimes a second swap overtakes the first, whose files are still on their way. */
  async #swap(name, values) {
    const chosen = Array.from({ length: this.random.pick([1, 1, 2]) }, () =>
      this.random.pick(values),
    );
    for (const value of chosen) {
      store('Settings').set(name, value);
      stage.tick(0);
    }
    await stage.settled;
    return chosen.join(', then ');
  }
}
