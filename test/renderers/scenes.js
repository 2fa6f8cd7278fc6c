// Between them, these use every draw command under every kind of pose and mask. Each is crowded, so
// that one wrong feature costs more pixels than the suite allows.
import { imageOf } from '../art/support.js';
import '../drawing/random-scenes.js';
import { tinyFont } from '../fonts/support.js';

const svg = (shapes) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">${shapes}</svg>`,
  )}`;

function photo(side) {
  const context = Object.assign(document.createElement('canvas'), {
    width: side,
    height: side,
  }).getContext('2d');
  const gradient = context.createConicGradient(0, side / 2, side / 2);
  ['red', 'gold', 'teal', '#00f8', 'red'].forEach((color, at) =>
    gradient.addColorStop(at / 4, color),
  );
  context.fillStyle = gradient;
  context.fillRect(0, 0, side, side);
  return context.canvas.toDataURL();
}

const FRAME = imageOf('.rrrr. rggggr rgbygr rgybgr rggggr .rrrr.');
const BADGE = svg('<circle cx="20" cy="20" r="16" fill="teal" stroke="gold" stroke-width="5"/>');
const STAR = svg('<path d="M20 0 32 40 0 15H40L8 40z"/>');
const [SMALL_PHOTO, LARGE_PHOTO] = [photo(64), photo(700)];
const FONT = `data:application/json,${encodeURIComponent(JSON.stringify(tinyFont()))}`;

const SKIN = {
  fonts: { Tiny: FONT },
  styles: {
    framed: { background: '#247', border: '3 #fc0', radius: 14 },
    ledge: { background: '#8008', border: '0 2 8 4 #fff8', radius: 10 },
    glow: { background: '#335', shadow: '3 5 14 #f00c', radius: 8 },
    outlined: { color: 'gold', outline: '2 black', font: '700 22px sans-serif' },
    dropped: { color: 'white', 'text-shadow': '2 2 0 #c00', font: 'italic 22px serif' },
    haloed: { color: 'black', 'text-shadow': '0 0 4 cyan', 'letter-spacing': 2 },
    tiny: { font: '16px Tiny', color: 'lime', outline: '2 navy' },
  },
};

/** Twelve cells of 100 by 100, filled in turn from a list of markups. `%` stands for a cell's place. */
function cells(markups, inset = 10) {
  return Array.from({ length: 12 }, (_, index) => {
    const [x, y] = [(index % 4) * 100 + inset, Math.floor(index / 4) * 100 + inset];
    return markups[index % markups.length].replace('%', `x="${x}" y="${y}"`);
  }).join('');
}

function lines(labels) {
  return labels
    .map(([text, more = ''], row) => `<hud-label x="6" y="${row * 29}" ${more}>${text}</hud-label>`)
    .join('');
}

const SQUARE = '% width="80" height="80"';
const panel = (more) => `<hud-panel ${SQUARE} ${more}></hud-panel>`;
const image = (src, more = '') => `<hud-image ${SQUARE} src="${src}" ${more}></hud-image>`;
const SHEET = '<hud-panel anchor="center" width="200" height="200" background="coral"></hud-panel>';
const CAPTION = '<hud-label anchor="center" look="outlined">Level 42 done</hud-label>';
const mask = (more, inside = SHEET + CAPTION) =>
  `<hud-mask-area ${SQUARE} ${more}>${inside}</hud-mask-area>`;
const inner = (more) => mask(more).replace('%', 'x="20" y="20"');

const BOXES = [
  panel('background="red" radius="0"'),
  panel('background="#0f08" radius="50%"'),
  panel('look="framed"'),
  panel('look="ledge"'),
  panel('look="glow"'),
  panel('look="framed" radius="0"'),
];
const posed = (markups, pose) => markups.map((markup) => markup.replace('%', `% ${pose}`));

const IMAGES = [
  image(SMALL_PHOTO),
  image(LARGE_PHOTO, 'radius="20"'),
  image(FRAME, 'sampling="nearest"'),
  image(FRAME, 'slice="2" sampling="nearest"'),
  image(SMALL_PHOTO, 'slice="20"'),
  image(FRAME, 'mode="tile"'),
  image(SMALL_PHOTO, 'mode="tile" slice="12"'),
  image(SMALL_PHOTO, 'uv="0.3 0.6 1 1"'),
  image(SMALL_PHOTO, 'uv="0.25 0.5 0.5 0.25" mode="cover"'),
  image(FRAME, 'palette="red cyan, blue black" sampling="nearest"'),
  image(BADGE),
  image(SMALL_PHOTO, 'mode="tile" uv="0.5 0.25 1 1"'),
];

const TEXTS = [
  ['Score 1,234,567 of 11,110 in 12:30', 'font="20px sans-serif"'],
  ['Critical! -4096 HP, office fjord', 'look="outlined"'],
  ['Wave 17 of 20 approaches', 'look="dropped"'],
  ['A halo round 88 spaced letters', 'look="haloed" font="20px serif"'],
  ['LIT.TILT LTL. ILL TILL.IT LIT', 'look="tiny"'],
  ['مرحبا بالعالم 2026 שלום עולם', 'font="22px sans-serif"'],
  ['日本語のテキスト 99 한국어 中文', 'font="22px sans-serif" lang="ja"'],
  ['สวัสดีชาวโลก नमस्ते दुनिया', 'font="22px sans-serif"'],
  ['🎮🔥👩‍🚀 1️⃣ 🇯🇵 x3 🐉🍄⭐', 'font="22px sans-serif"'],
  ['Small print 0123456789 '.repeat(3), 'font="11px monospace" color="#f08a"'],
];
const page = (pose, labels = TEXTS) =>
  `<hud-stack width="400" height="300" ${pose}><hud-panel pass-through background="none" border="none">${lines(labels)}</hud-panel></hud-stack>`;

const CONTENTS = {
  boxes: cells(BOXES),
  'turned and flipped boxes': cells([
    ...posed(BOXES, 'rotation="17"'),
    ...posed(BOXES, 'scale="-1 0.7"'),
  ]),
  'faded and tinted boxes': cells([
    ...posed(BOXES, 'opacity="0.5"'),
    ...posed(BOXES, 'tint="#4f8c"'),
  ]),
  images: cells(IMAGES),
  'turned images': cells(posed(IMAGES, 'rotation="-20" scale="0.9"')),
  'faded and tinted images': cells(posed(IMAGES, 'opacity="0.7" tint="#f84"')),
  'text in every script': page(''),
  'turned text': page('rotation="8"'),
  'faded text': page('opacity="0.6" scale="1.1"'),
  'very large text':
    '<hud-label x="-30" y="-60" font="700 300px serif">Ag 7 reaches very far</hud-label>',
  paths: cells([
    `<test-dial ${SQUARE}></test-dial>`,
    `<test-dial ${SQUARE} rotation="33" opacity="0.5"></test-dial>`,
    `<test-dial ${SQUARE} scale="1.2 0.6" translate-x="0.3" tint="#0ff"></test-dial>`,
  ]),
  masks: cells([
    mask(''),
    mask('radius="24"'),
    mask('radius="50%"'),
    mask('rotation="30" radius="8"'),
    mask(`src="${STAR}"`),
    mask(`src="${STAR}" rotation="15"`),
    mask('radius="50%"', inner('rotation="45"')),
    mask('rotation="-12"', inner(`src="${STAR}"`)),
    mask('', SHEET.replace('width="200"', 'width="40" rotation="45"')),
    mask(`src="${STAR}"`, '<hud-label anchor="center" look="tiny" scale="2">LIT.TILT</hud-label>'),
    `<hud-progress-bar ${SQUARE} value="70" direction="clockwise"></hud-progress-bar>`,
    `<hud-progress-bar ${SQUARE} value="30" direction="counterclockwise" rotation="10"></hud-progress-bar>`,
  ]),
  'a menu': `<hud-panel look="window" x="10" y="10" width="380" height="280">
    <hud-scroll-view width="100%" height="100%" scroll-y="14"><hud-stack gap="10" width="90%">
      <hud-button initial-focus>Play</hud-button><hud-toggle checked>Sound</hud-toggle>
      <hud-slider value="40"></hud-slider><hud-progress-bar value="65"></hud-progress-bar>
      <hud-text-input value="Name"></hud-text-input><hud-button disabled>Continue</hud-button>
      <hud-label markup="<Prompt:accept> Go"></hud-label><hud-button>Quit</hud-button>
    </hud-stack></hud-scroll-view></hud-panel>`,
};

const skin = `<hud-skin data="${JSON.stringify(SKIN).replaceAll('"', '&quot;')}"></hud-skin>`;

/** The content of each scene, for a stage of 400 by 300 units. */
export const SCENES = Object.entries(CONTENTS).map(([name, content]) => [name, skin + content]);
