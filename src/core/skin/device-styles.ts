import type { StyleData } from './skin-data.js';

const tool: StyleData = { background: '$control', radius: 6 };

/** The states of `prompt` that turn a key cap into a pad's button, in its maker's colours. */
export const PROMPT_STATES: Record<string, StyleData> = {
  gamepad: {
    color: '#f4f6ff',
    background: '#14182e',
    border: '1.5 #aab4dd',
    radius: '50%',
    padding: '3.5 6',
  },
  shoulder: { radius: 6, border: '3 1.5 1.5 #aab4dd' },
  stick: { padding: '3.5 21 3.5 8' },
  unbound: { color: '$muted', background: 'transparent', border: '1 $line' },
  'xbox-a': { color: '#6fe07a' },
  'xbox-b': { color: '#ff8078' },
  'xbox-x': { color: '#6cb8ff' },
  'xbox-y': { color: '#ffd84d' },
  'playstation-cross': { color: '#8fb8ff' },
  'playstation-circle': { color: '#ff8078' },
  'playstation-square': { color: '#f79ae0' },
  'playstation-triangle': { color: '#55e0bd' },
};

/** The default skin's styles for the widgets that stand in for a device, or set one up. */
export const DEVICE_STYLES: Record<string, StyleData> = {
  'key-binder': {
    background: '$sunken',
    border: '1 $line',
    radius: 8,
    padding: '8 10 8 14',
    cursor: 'pointer',
    states: {
      hover: { border: '1 $muted' },
      waiting: { background: '$surface' },
      conflict: { background: '$surface' },
      disabled: { border: '1 $disabled', color: '$disabled-text' },
    },
    pieces: {
      status: { font: '600 16px $family', color: '$accent' },
      timer: { background: '$accent', radius: '50%' },
      swap: { ...tool, background: '$accent', color: '$on-accent' },
      cancel: tool,
      reset: { color: '$muted' },
    },
  },
  stick: {
    background: '#0d112699',
    border: '2 $line',
    radius: '50%',
    color: '$line',
    cursor: 'pointer',
    states: { pressed: { border: '2 $muted' }, disabled: { border: '2 $disabled' } },
    pieces: {
      handle: {
        background: '$control-hover',
        border: '3 $muted',
        radius: '50%',
        shadow: '0 3 6 #00000080',
        states: {
          pressed: { background: '$accent', border: '3 $accent-hover' },
          disabled: { background: '$disabled', border: 'none' },
        },
      },
    },
  },
};
