import type { StyleData } from './skin-data.js';

/** The default skin's styles for what is inside a list. */
export const LIST_STYLES: Record<string, StyleData> = {
  // Rows are square, so that selected neighbours make one block. The list rounds its ends.
  'list-row': {
    states: {
      hover: { border: '1 0 $line' },
      selected: { background: '$control' },
      disabled: { border: 'none' },
    },
    pieces: { cursor: { background: '$accent' } },
  },
  'list-tile': {
    background: '$surface',
    border: '1 $control',
    radius: 8,
    states: {
      selected: { border: '1 $muted' },
      hover: { border: '1 $text' },
      disabled: { background: '$disabled', border: 'none' },
    },
    pieces: { cursor: { background: 'none', border: '3 $accent', radius: 8 } },
  },
  'list-cell': { padding: '6 14' },
  'list-header': { border: '0 0 1 $line' },
  'list-empty': { padding: 12 },
  column: {
    font: '700 15px $family',
    color: '$muted',
    padding: '9 14',
    states: {
      sortable: { cursor: 'pointer' },
      sorted: { color: '$accent' },
      hover: { color: '$text' },
      focused: { color: '$text' },
      disabled: { color: '$disabled-text' },
    },
  },
};
