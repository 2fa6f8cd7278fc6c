import { DEFAULT_SKIN } from './default-skin.js';
import type { SkinData, StyleData } from './skin-data.js';

/** What each letter of the art stands for. All else is clear, so a style's background shows. */
export const PIXEL_INKS: Readonly<Record<string, string>> = {
  '#': '#140c1c',
  o: '#ffffff66',
  x: '#140c1c66',
  g: '#f2b84b',
  b: '#9c5a2c',
};

/** Units to a pixel of the art. */
export const PIXEL_SIZE = 2;

/** Square nine-slice frames, as rows of letters. Only the middle row and column stretch. */
export const PIXEL_FRAMES: Readonly<Record<string, string>> = {
  raised: '####### ##ooo## #o...x# #o...x# #oxxxx# ##xxx## #######',
  sunken: '####### ##xxx## #x....# #x....# #x....# ##ooo## #######',
  flat: '##### ##.## #...# ##.## #####',
  thin: '### #.# ###',
  window: [
    '#############',
    '#ggg#ggg#ggg#',
    '#gob#bbb#gob#',
    '#gbb#####gbb#',
    '#####xxx#####',
    '#gb#x....#gb#',
    '#gb#x....#gb#',
    '#gb#x....#gb#',
    '#####...#####',
    '#ggg#####ggg#',
    '#gob#ggg#gob#',
    '#gbb#bbb#gbb#',
    '#############',
  ].join(' '),
};

type Styles = Readonly<Record<string, StyleData>>;

/** Styles with square corners, and with `changes` laid over them. */
function squared(styles: Styles = {}, changes: Styles = {}): Styles {
  const entries = Object.keys({ ...styles, ...changes }).map((name): [string, StyleData] => {
    const [style, change] = [styles[name], changes[name]];
    const states = squared(style?.states, change?.states);
    const pieces = squared(style?.pieces, change?.pieces);
    const merged = { ...style, ...(style?.radius === undefined ? {} : { radius: 0 }), ...change };
    const parts = Object.entries({ states, pieces }).filter(([, part]) => Object.keys(part).length);
    return [name, { ...merged, ...Object.fromEntries(parts) }];
  });
  return Object.fromEntries(entries);
}

function framed(frame: string): StyleData {
  return { image: `pixel#${frame}`, border: 'none' };
}

const button: StyleData = {
  ...framed('raised'),
  states: { pressed: framed('sunken'), disabled: framed('flat') },
};
/** The frames' outer line, as a border, which what scrolls keeps inside. */
const FRAME_EDGE = `${PIXEL_SIZE} ${PIXEL_INKS['#']}`;
const scrolling: StyleData = { pieces: { scrollbar: framed('thin') } };

/** Pixel art over the default skin's styles. The frames only shade, so tokens still recolour it. */
export const PIXEL_SKIN: SkinData = {
  tokens: {
    family: 'ui-monospace, "Cascadia Mono", Menlo, Consolas, monospace',
    text: '#fff4dc',
    muted: '#c9b8d6',
    surface: '#3b2d4f',
    sunken: '#221830',
    line: '#8f7bab',
    control: '#256b57',
    'control-edge': '#140c1c',
    'control-hover': '#2b7a62',
    'control-pressed': '#1c5445',
    accent: '#f2b84b',
    'accent-edge': '#9c5a2c',
    'accent-hover': '#ffd77a',
    'accent-pressed': '#d99a34',
    'on-accent': '#140c1c',
    disabled: '#453f52',
    'disabled-text': '#bdb6c9',
    focus: '#fff4dc',
  },
  styles: squared(DEFAULT_SKIN.styles, {
    widget: { font: '700 16px $family', sampling: 'nearest' },
    title: { font: '800 48px $family', 'text-shadow': '4 4 0 $control-edge' },
    heading: { font: '700 24px $family' },
    muted: { font: '14px $family' },
    panel: framed('raised'),
    window: { ...framed('window'), shadow: '8 8 0 #140c1c80' },
    inset: { ...framed('sunken'), border: FRAME_EDGE },
    button: { ...button, font: '700 16px $family', 'press-offset': '0 2' },
    primary: button,
    'progress-bar': {
      pieces: {
        track: { ...framed('thin'), padding: 0, states: { disabled: { border: 'none' } } },
        fill: framed('raised'),
      },
    },
    slider: {
      pieces: {
        track: { ...framed('thin'), states: { disabled: { border: 'none' } } },
        fill: framed('thin'),
        handle: {
          ...framed('raised'),
          background: '$muted',
          states: {
            hover: { background: '$text', border: 'none' },
            focused: { background: '$text', border: 'none' },
            disabled: { ...framed('flat'), background: '$disabled' },
          },
        },
      },
    },
    'scroll-view': scrolling,
    list: { ...scrolling, ...framed('thin'), border: FRAME_EDGE },
    'toggle-button': {
      ...framed('raised'),
      font: '700 16px $family',
      'press-offset': '0 2',
      states: {
        // A frame covers the outer half of these borders.
        checked: { ...framed('sunken'), border: '4 $accent' },
        invalid: { border: '4 $error' },
        hover: { border: '4 $text' },
        focused: { border: 'none' },
        pressed: framed('sunken'),
      },
    },
    popup: { ...framed('raised'), ...scrolling, padding: 12, shadow: '6 6 0 #140c1c80' },
    tooltip: { font: '14px $family', border: '2 $accent', shadow: '4 4 0 #140c1c80' },
    'drag-picture': { shadow: '4 4 0 #140c1c80' },
    select: framed('sunken'),
    'tab-header': {
      ...framed('raised'),
      font: '700 16px $family',
      'press-offset': '0 2',
      states: { hover: { border: '4 $text' }, pressed: framed('sunken'), disabled: framed('flat') },
    },
    'key-binder': framed('sunken'),
    stick: { radius: '50%', pieces: { handle: { radius: '50%' } } },
  }),
};
