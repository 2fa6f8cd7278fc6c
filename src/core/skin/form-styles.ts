import type { StyleData } from './skin-data.js';

type Styles = Record<string, StyleData>;

/** The default skin's styles for toggles and text inputs. */
export const FORM_STYLES: Styles = {
  toggle: {
    padding: 4,
    radius: 8,
    'press-offset': '0 1',
    cursor: 'pointer',
    states: { disabled: { color: '$disabled-text' } },
    pieces: {
      box: {
        background: '$sunken',
        border: '2 $line',
        radius: 6,
        padding: 4,
        states: {
          radio: { radius: '50%' },
          checked: { background: '$accent', border: '2 $accent' },
          invalid: { border: '2 $error' },
          hover: { border: '2 $text' },
          focused: { border: '2 $text' },
          pressed: { border: '3 $accent-hover' },
          // An empty box has nothing but its border to show.
          disabled: { background: '$disabled', border: '1 $line' },
        },
      },
      check: {
        color: '$on-accent',
        states: { disabled: { color: '$disabled-text' } },
      },
    },
  },
  'toggle-switch': {
    pieces: {
      box: { radius: '50%' },
      handle: {
        background: '$muted',
        radius: '50%',
        states: {
          checked: { background: '$on-accent' },
          disabled: { background: '$disabled-text' },
        },
      },
    },
  },
  'toggle-button': {
    font: '700 18px $family',
    background: '$control',
    border: '2 $control',
    radius: 10,
    padding: '10 20',
    states: {
      checked: { background: '$accent', color: '$on-accent', border: '2 $accent' },
      invalid: { border: '2 $error' },
      hover: { border: '2 $text' },
      focused: { border: '2 $text' },
      pressed: { border: '3 $accent-hover' },
      // Its border still says whether it is on.
      disabled: { background: '$disabled', color: '$disabled-text' },
    },
  },
  'toggle-group': { radius: 8, states: { invalid: { border: '1 $error' } } },
  'text-input': {
    background: '$sunken',
    border: '2 $line',
    radius: 8,
    padding: '9 12',
    cursor: 'text',
    states: {
      invalid: { border: '2 $error' },
      disabled: { background: '$disabled', border: '2 $disabled', color: '$disabled-text' },
    },
    pieces: {
      placeholder: { color: '$muted' },
      caret: { background: '$accent' },
      selection: { background: '$control-hover', color: '$text' },
      'pre-edit': { background: '$accent' },
      scrollbar: { background: '$muted', radius: '50%' },
      error: {
        font: '600 14px $family',
        color: '$error',
        background: '$sunken',
        radius: 4,
        padding: '2 6',
      },
    },
  },
};
