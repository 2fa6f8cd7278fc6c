import type { SkinData, StyleData } from './skin-data.js';

const PLAYERS = ['player-1', 'player-2', 'player-3'];

const outlined: StyleData = { border: '2 $line' };
const track: StyleData = { ...outlined, states: { disabled: { border: '2 $disabled-text' } } };
const fill: StyleData = { states: { disabled: { background: '$disabled-text' } } };

function buttonStates(text: string, face: string, border: string): StyleData {
  const lit = { background: '$focus', color: '$sunken', border: '2 $focus' };
  return {
    color: text,
    background: face,
    border: `2 ${border}`,
    states: {
      hover: lit,
      focused: lit,
      pressed: { background: '$text', color: '$sunken', border: '4 $focus' },
      disabled: { background: '$sunken', color: '$disabled-text', border: '2 $disabled' },
    },
  };
}

/** White, yellow and cyan on black, with every shape outlined. Text meets WCAG AAA. */
export const HIGH_CONTRAST_SKIN: SkinData = {
  tokens: {
    text: '#ffffff',
    muted: '#e0e0e0',
    surface: '#000000',
    sunken: '#000000',
    line: '#ffffff',
    control: '#0037b3',
    'control-edge': '#ffffff',
    'control-hover': '#0046d1',
    'control-pressed': '#002a8a',
    accent: '#ffff00',
    'accent-edge': '#ffffff',
    'accent-hover': '#ffff99',
    'accent-pressed': '#e6e600',
    'on-accent': '#000000',
    disabled: '#3d3d3d',
    'disabled-text': '#bfbfbf',
    error: '#ff9c9c',
    focus: '#1aebff',
  },
  styles: {
    'focus-ring': {
      border: '3 $focus',
      padding: 6,
      outline: '2 $sunken',
      states: Object.fromEntries(PLAYERS.map((player) => [player, { border: `3 $${player}` }])),
    },
    // A label may lie straight over the game.
    label: { outline: '2 $sunken' },
    title: { 'text-shadow': 'none' },
    panel: outlined,
    window: { border: '3 $line', shadow: 'none' },
    inset: outlined,
    scrim: { background: '#000000f2', border: 'none' },
    button: buttonStates('$text', '$sunken', '$line'),
    primary: buttonStates('$on-accent', '$accent', '$accent'),
    'toggle-button': {
      background: '$sunken',
      border: '2 $line',
      states: { disabled: { background: '$sunken' } },
    },
    'text-input': {
      states: { disabled: { background: '$sunken' } },
      pieces: { selection: { background: '$focus', color: '$sunken' } },
    },
    popup: { ...outlined, padding: 12, shadow: 'none' },
    tooltip: { border: '2 $accent', shadow: 'none' },
    'drag-picture': { ...outlined, shadow: 'none' },
    'drag-mark': {
      states: { 'drop-ready': { border: '3 $accent' }, 'drop-over': { border: '7 $accent' } },
    },
    separator: { background: '$line', border: 'none' },
    select: {
      ...outlined,
      states: {
        open: { border: '2 $accent' },
        hover: { border: '2 $focus' },
        disabled: { border: '2 $disabled' },
      },
      pieces: { 'arrow-end': { color: '$disabled' } },
    },
    'list-row': { states: { selected: { border: '1 0 $line' }, hover: { border: '2 0 $focus' } } },
    'list-tile': {
      border: '1 $line',
      states: { selected: { border: '3 $line' }, hover: { border: '3 $focus' } },
    },
    'tab-header': {
      background: '$sunken',
      border: '2 $line',
      states: {
        hover: { border: '2 $focus' },
        disabled: { background: '$sunken', border: '2 $disabled' },
      },
    },
    stick: { background: '$sunken' },
    'progress-bar': { pieces: { track: { ...track, padding: 4 }, fill } },
    slider: {
      pieces: {
        track,
        fill,
        handle: {
          border: '3 $sunken',
          states: {
            hover: { background: '$focus', border: '3 $sunken' },
            focused: { background: '$focus', border: '3 $sunken' },
            pressed: { background: '$accent' },
            disabled: { border: '3 $sunken' },
          },
        },
      },
    },
  },
};
