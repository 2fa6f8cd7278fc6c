// The HUD that every peer draws, as a tree of nodes. Each has a `type`, a box within its parent
// and `children`, and an `id` if it changes:
//
// - `slice`: the picture `art` as a nine-slice.   - `image`: the picture `art`, stretched.
// - `text`: `text` in a `style`, centred.         - `mask`: clips its children, with a `radius`.

export const OUTLINE = { width: 2, color: '#000000' };
/** `height` is that of a line, and of every box that has the style. */
export const TEXT_STYLES = {
  caption: { font: 'bold 14px sans-serif', color: '#ffffff', height: 20 },
  hit: { font: 'bold 20px sans-serif', color: '#ffffff', height: 40 },
  critical: { font: 'bold 28px sans-serif', color: '#ffd23f', height: 40 },
};

const NUMBERS = 200;
/** A number rises a pixel in each frame of its life. */
const LIFE = 60;
const PARTY = ['Aldric', 'Brenna', 'Corvin', 'Dagny'];
const ORBS = ['fire', 'frost', 'venom'];
const BAR = { width: 176, height: 20 };
const BOSS_BAR = { width: 496, height: 20 };
const LOG = { lines: 16, lineHeight: 20 };

function node(type, [x, y, width, height], details, children = []) {
  return { type, x, y, width, height, ...details, children };
}

const slice = (art, box, children) => node('slice', box, { art }, children);
const mask = (radius, box, children) => node('mask', box, { radius }, children);
const caption = (text, box, id) => node('text', box, { text, style: 'caption', id });
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Its fill slides out of a mask. */
function bar(id, art, x, y, { width, height }) {
  const box = [0, 0, width, height];
  return slice(
    'well',
    [x, y, width, height],
    [mask(6, box, [node('slice', box, { art, id })]), caption('100%', box, `${id}-text`)],
  );
}

function partyMember(name, index) {
  const portrait = node('image', [0, 0, 64, 64], { art: ORBS[index % ORBS.length] });
  return slice(
    'panel',
    [16, 16 + index * 96, 272, 88],
    [
      mask(32, [12, 12, 64, 64], [portrait]),
      caption(name, [84, 8, BAR.width, 20]),
      bar(`health-${index}`, 'health', 84, 32, BAR),
      bar(`mana-${index}`, 'mana', 84, 56, BAR),
    ],
  );
}

function actionSlot(index) {
  const icon = node('image', [4, 4, 48, 48], { art: ORBS[index % ORBS.length] });
  const key = caption(String((index + 1) % 10), [36, 34, 16, 20]);
  return slice('well', [10 + index * 60, 10, 56, 56], [icon, key]);
}

function logLine(index) {
  const text = `${PARTY[index % PARTY.length]} hits the Warden for ${120 + index * 37}`;
  return caption(text, [0, index * LOG.lineHeight, 276, LOG.lineHeight], `log-${index}`);
}

function damageNumber(index) {
  const style = index % 8 === 0 ? 'critical' : 'hit';
  return node('text', [0, 0, 96, TEXT_STYLES[style].height], {
    id: `number-${index}`,
    text: '0',
    style,
  });
}

/** Two layers: the panels, and the numbers that float over them. */
export function hudLayers() {
  const map = node('image', [0, 0, 384, 384], { art: 'map', id: 'map' });
  const panels = [
    ...PARTY.map(partyMember),
    slice(
      'panel',
      [380, 16, 520, 64],
      [caption('The Hollow Warden', [12, 8, 496, 20]), bar('boss', 'health', 12, 32, BOSS_BAR)],
    ),
    slice(
      'panel',
      [1056, 16, 208, 232],
      [mask(92, [12, 12, 184, 184], [map]), caption('Ashen Vale', [12, 202, 184, 20])],
    ),
    slice('panel', [16, 540, 300, 164], [mask(0, [12, 12, 276, 140], times(LOG.lines, logLine))]),
    slice('panel', [332, 628, 616, 76], times(10, actionSlot)),
  ];
  return [panels, times(NUMBERS, damageNumber)];
}

/** A whole number below `limit` that looks random, and is the same on every run. */
function scatter(seed, limit) {
  return Math.floor(Math.abs(Math.sin(seed) * 1e6)) % limit;
}

function moveNumbers(view, frame) {
  for (let index = 0; index < NUMBERS; index++) {
    const id = `number-${index}`;
    const age = (frame + index * 7) % LIFE;
    const seed = (frame - age) * NUMBERS + index;
    if (age === 0 || frame === 0) view.setText(id, String(10 + scatter(seed, 9990)));
    view.setPose(id, {
      x: 260 + scatter(seed + 0.3, 840),
      y: 130 + scatter(seed + 0.6, 470) - age,
      opacity: Math.min(1, 2 - (2 * age) / LIFE),
    });
  }
}

function setBar(view, id, { width }, phase) {
  const level = 0.6 + 0.35 * Math.sin(phase);
  view.setPose(id, { x: Math.round(width * (level - 1)), y: 0, opacity: 1 });
  view.setText(`${id}-text`, `${Math.round(level * 100)}%`);
}

/** One frame of the fight. The numbers, the boss's bar and the map never rest; the rest take turns. */
export function stepHud(view, frame) {
  moveNumbers(view, frame);
  setBar(view, 'boss', BOSS_BAR, frame / 40);
  const member = frame % PARTY.length;
  setBar(view, `health-${member}`, BAR, frame / 30 + member);
  setBar(view, `mana-${member}`, BAR, frame / 50 - member);
  view.setPose('map', { x: -(frame % 200), y: -100, opacity: 1 });
  if (frame % 15 > 0) return;
  const y = -((frame / 15) % 10) * LOG.lineHeight;
  for (let line = 0; line < LOG.lines; line++) view.setPose(`log-${line}`, { x: 0, y, opacity: 1 });
}
