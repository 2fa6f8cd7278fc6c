// The reader's files and stores, under the names that the manual gives them.
import { fromRoot, readJson } from '../../../scripts/lib/paths.mjs';

const art = (file) => fromRoot('examples/showcase/art', file);
const json = JSON.stringify;

/** By URL: files of the repository. */
export const BORROWED = {
  '/logo.svg': art('title/logo.svg'),
  '/sky.png': art('title/vista.svg'),
  '/hero.png': art('world/fox.svg'),
  '/fireball.png': art('world/ember.svg'),
  '/heart.png': art('world/ember.svg'),
  '/icons.json': art('icons.json'),
  '/icons.svg': art('icons.svg'),
  '/frames.svg': art('frames/ember.svg'),
  '/ui/art/frame.png': art('frames/dial.svg'),
  '/pixel.png': fromRoot('test/art/fixtures/quad.png'),
  '/island.gltf': fromRoot('examples/three/backdrop.gltf'),
  '/title.woff2': fromRoot('node_modules/storybook/assets/browser/nunito-sans-bold.woff2'),
  '/vendor/hudlit-worker.min.js': fromRoot('dist/hudlit-worker.min.js'),
  '/node_modules/hudlit/dist/hudlit.min.js': fromRoot('dist/hudlit.min.js'),
};

const { window: panel, button, primary, slot } = readJson(art('frames/ember.json')).frames;
const glyphs = Array.from({ length: 95 }, (_, index) => `char id=${32 + index} x=0 y=0`);
const BITMAP_FONT = [
  'info size=2',
  'common lineHeight=2 base=2',
  'page id=0 file="pixel.png"',
  ...glyphs.map((glyph) => `${glyph} width=2 height=2 xoffset=0 yoffset=0 xadvance=2`),
].join('\n');
const STRINGS = json({
  menu: { play: 'Play' },
  coins: '{count, plural, one {# coin} other {# coins}}',
  found: '{who} found {count} keys in the {where}',
  HARD: 'Hard',
});
const SERVERS = ['Dunes', 'Harbour', 'Keep'].map((name, id) => ({ id, name, ping: 20 + 9 * id }));
const MENU = '<hud-scene><hud-button anchor="center">Play</hud-button></hud-scene>';

/** By path: text. */
export const WRITTEN = {
  'ui.json': json({
    frames: {
      panel,
      button,
      down: primary,
      shield: slot,
      a: slot,
      esc: slot,
      cross: slot,
      space: slot,
    },
    meta: { image: 'frames.svg' },
  }),
  'hero.json': json({
    frames: { 'walk-1': { frame: { x: 0, y: 0, w: 96, h: 120 } } },
    animations: { walk: ['walk-1'] },
    meta: { image: 'hero.png' },
  }),
  'pixel.fnt': BITMAP_FONT,
  'pixel-bold.fnt': BITMAP_FONT,
  'skins/forest.json': json({ tokens: { accent: 'green' } }),
  'locales/en.json': STRINGS,
  'strings/en.json': STRINGS,
  'actions.json': json({ jump: ['Space', 'button:0'], fire: ['KeyF'] }),
  'api/servers': json({ servers: SERVERS }),
  'sample-data.json': json({ Game: { score: 120 } }),
  'ui/skin.json': json({ version: 1 }),
  'ui/menu.html': MENU,
  'ui/hud.html': MENU,
  'ui/card.html': `<hud-stack look="window" padding="16">
    <hud-label look="heading" bind-text="Params:name"></hud-label>
  </hud-stack>`,
};

const BAG = [
  ['Blade', 'weapon', 'Cuts shades'],
  ['Potion', 'potion', 'Restores 40 health'],
  ['Staff', 'weapon', 'Throws fire'],
].map(([name, kind, effect], id) => {
  const icon = `icons.json#${name.toLowerCase()}`;
  return { id, name, kind, effect, icon, keys: 2, favourite: false };
});

export const STORES = {
  Settings: { volume: 0.8, subtitles: true, difficulty: 'hard', language: 'en' },
  Player: { name: 'Ada', gold: 1250, health: 65, mana: 0.6, bag: BAG },
  Hero: { health: 65, bag: BAG, spells: ['Bolt', 'Mend'].map((name, id) => ({ id, name })) },
  Game: { coins: 3, saving: false, paused: true },
  Lobby: { players: ['Ada', 'Brin'].map((name, id) => ({ id, name, score: 900 + 1500 * id })) },
  Chat: {
    lines: [{ id: 0, from: 'Ada', text: 'Meet me at the beacon, and bring the long rope.' }],
  },
  Party: { members: [{ name: 'Brin' }] },
  Net: { servers: SERVERS },
  Voice: { muted: [true, false] },
  Spells: { wait: 0.3 },
  Menu: { page: 'audio' },
  Answer: { yes: false },
};

export const ITEM = BAG[1];
