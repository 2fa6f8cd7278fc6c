import { DEVICE_STYLES, PROMPT_STATES } from './device-styles.js';
import { FORM_STYLES } from './form-styles.js';
import { LIST_STYLES } from './list-styles.js';
import { POPUP_STYLES } from './popup-styles.js';
import type { SkinData, StyleData } from './skin-data.js';
import { TAB_STYLES } from './tab-styles.js';

/** A key that stands proud of the screen: its thick lower edge flattens when it is pressed. */
function keyStates(face: string, edge: string, hover: string, pressed: string): StyleData {
  return {
    background: face,
    border: `0 0 4 ${edge}`,
    states: {
      hover: { background: hover },
      focused: { background: hover },
      pressed: { background: pressed, border: `2 0 0 ${edge}` },
      disabled: { background: '$disabled', border: 'none', color: '$disabled-text' },
    },
  };
}

const scrollbar: StyleData = {
  background: '$muted',
  // It lies over the content, which may be of any colour.
  border: '1 $sunken',
  radius: '50%',
  states: {
    hover: { background: '$text' },
    'scrollbar-held': { background: '$accent' },
    disabled: { background: '$disabled' },
  },
};

const track: StyleData = {
  background: '$sunken',
  border: '1 $line',
  radius: '50%',
  states: { disabled: { border: '1 $disabled' } },
};

const fill: StyleData = {
  background: '$accent',
  radius: '50%',
  states: { disabled: { background: '$disabled' } },
};

/** Night blue and gold. Every pairing of text and background here meets WCAG AA. */
export const DEFAULT_SKIN: SkinData = {
  version: 1,
  tokens: {
    family: 'system-ui, "Segoe UI", Roboto, sans-serif',
    text: '#f4f6ff',
    muted: '#aab4dd',
    surface: '#1a2040',
    sunken: '#0d1126',
    line: '#6571b3',
    control: '#3a4796',
    'control-edge': '#232b63',
    'control-hover': '#4c5cbd',
    'control-pressed': '#2c3676',
    accent: '#ffc145',
    'accent-edge': '#b9761a',
    'accent-hover': '#ffd780',
    'accent-pressed': '#e5a52a',
    'on-accent': '#241703',
    disabled: '#2a2f4a',
    'disabled-text': '#969cba',
    error: '#ff8f8f',
    focus: '#7fe7ff',
    'player-1': '#ff7a90',
    'player-2': '#8cf06e',
    'player-3': '#ffb23e',
  },
  styles: {
    widget: { font: '18px $family', color: '$text' },
    'focus-ring': {
      border: '2 $focus',
      padding: 4,
      outline: '1 $sunken',
      states: {
        'player-1': { border: '2 $player-1' },
        'player-2': { border: '2 $player-2' },
        'player-3': { border: '2 $player-3' },
      },
    },
    label: { states: { disabled: { color: '$disabled-text' } } },
    floating: { outline: '1.5 $sunken' },
    title: { font: '800 56px $family', color: '$accent', 'text-shadow': '0 4 0 $sunken' },
    heading: { font: '700 28px $family' },
    muted: { font: '15px $family', color: '$muted' },
    prompt: {
      font: '700 13px $family',
      color: '$sunken',
      background: '$text',
      border: '0 0 3 $muted',
      radius: 5,
      padding: '1 7 3',
      states: PROMPT_STATES,
    },
    ...DEVICE_STYLES,
    ...FORM_STYLES,
    ...POPUP_STYLES,
    panel: { background: '$surface', radius: 8 },
    window: { extends: 'panel', radius: 16, border: '2 $control', shadow: '0 12 32 #00000099' },
    inset: { background: '$sunken', radius: 8 },
    scrim: { background: '#070918cc', image: 'none' },
    button: {
      ...keyStates('$control', '$control-edge', '$control-hover', '$control-pressed'),
      font: '700 18px $family',
      radius: 10,
      padding: '10 24 12',
      'press-offset': '0 1',
      cursor: 'pointer',
    },
    primary: {
      ...keyStates('$accent', '$accent-edge', '$accent-hover', '$accent-pressed'),
      color: '$on-accent',
    },
    slider: {
      radius: 8,
      cursor: 'pointer',
      states: { radial: { radius: '50%' } },
      pieces: {
        track,
        fill,
        handle: {
          background: '$text',
          border: '3 $accent-edge',
          radius: '50%',
          states: {
            hover: { border: '3 $accent' },
            focused: { border: '3 $accent' },
            pressed: { background: '$accent-hover' },
            disabled: { background: '$disabled-text', border: '3 $disabled' },
          },
        },
      },
    },
    'progress-bar': {
      radius: '50%',
      pieces: {
        track: { ...track, padding: 3 },
        fill: { ...fill, states: { disabled: { background: '$line' } } },
      },
    },
    'scroll-view': { pieces: { scrollbar } },
    list: { extends: 'inset', pieces: { scrollbar } },
    ...LIST_STYLES,
    ...TAB_STYLES,
  },
};
