import type { StyleData } from './skin-data.js';

const dim: StyleData = { color: '$disabled-text' };
const lit: StyleData = { color: '$on-accent' };
const mark: StyleData = { color: '$accent', states: { disabled: dim } };

/** The default skin's styles for selects, menus, tooltips and drags. */
export const POPUP_STYLES: Record<string, StyleData> = {
  popup: {
    background: '$surface',
    border: '1 $line',
    radius: 12,
    padding: 10,
    shadow: '0 8 20 #00000099',
    pieces: { scrollbar: { background: '$muted', border: '1 $sunken', radius: '50%' } },
  },
  option: {
    radius: 6,
    padding: '7 32',
    cursor: 'pointer',
    states: {
      open: { background: '$control' },
      focused: { ...lit, background: '$accent' },
      pressed: { ...lit, background: '$accent-pressed' },
      disabled: dim,
    },
    pieces: {
      check: { color: '$accent', states: { focused: lit, disabled: dim } },
      arrow: { color: '$muted', states: { focused: lit, disabled: dim } },
    },
  },
  separator: { background: '$control', border: 'none', image: 'none', radius: 0 },
  tooltip: {
    font: '15px $family',
    background: '$sunken',
    border: '1 $accent',
    radius: 8,
    padding: '7 12',
    shadow: '0 4 12 #00000080',
  },
  'drag-picture': {
    background: '$surface',
    border: '1 $text',
    radius: 8,
    shadow: '0 6 14 #00000099',
  },
  'drag-mark': {
    border: '2 $muted',
    radius: 8,
    states: {
      'drop-ready': { border: '1 $accent' },
      'drop-over': { border: '4 $accent' },
      'drop-refused': { border: '2 $error' },
    },
  },
  select: {
    background: '$sunken',
    border: '2 $line',
    radius: 8,
    padding: '10 40 10 14',
    cursor: 'pointer',
    states: {
      stepper: { padding: '8 40 12' },
      open: { border: '2 $accent' },
      invalid: { border: '2 $error' },
      hover: { background: '$surface' },
      disabled: { ...dim, border: '2 $disabled' },
    },
    pieces: {
      arrow: mark,
      'arrow-end': { color: '$line' },
      placeholder: { color: '$muted' },
      pip: { background: '$line', radius: 2 },
      'pip-chosen': {
        background: '$accent',
        radius: 2,
        states: { disabled: { background: '$line' } },
      },
    },
  },
};
