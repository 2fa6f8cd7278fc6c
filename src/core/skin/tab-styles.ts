import type { StyleData } from './skin-data.js';

/** The default skin's styles for tabs. */
export const TAB_STYLES: Record<string, StyleData> = {
  'tab-bar': {},
  // Its padding is the room for the focus ring, and for the scrollbar of many tabs.
  'tab-list': { padding: '12 6', states: { vertical: { padding: '6 14' } } },
  'tab-header': {
    font: '700 18px $family',
    background: '$control',
    radius: 8,
    padding: '8 18',
    'press-offset': '0 1',
    cursor: 'pointer',
    states: {
      selected: { background: '$accent', color: '$on-accent' },
      hover: { border: '2 $text' },
      pressed: { border: '3 $accent-hover' },
      disabled: { background: '$disabled', color: '$disabled-text', border: 'none' },
    },
  },
};
