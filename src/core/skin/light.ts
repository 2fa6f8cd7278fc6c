import type { SkinData } from './skin-data.js';

/** Paper and ink. Every pairing of text and background here meets WCAG AA. */
export const LIGHT_SKIN: SkinData = {
  tokens: {
    text: '#1c2140',
    muted: '#515a7d',
    surface: '#fbfaf6',
    sunken: '#e9e7df',
    line: '#767d9b',
    control: '#c5d0f5',
    'control-edge': '#7482bd',
    'control-hover': '#d8e0ff',
    'control-pressed': '#aebbe8',
    accent: '#2f4fd0',
    'accent-edge': '#1b2f87',
    'accent-hover': '#4062e6',
    'accent-pressed': '#253fab',
    'on-accent': '#ffffff',
    disabled: '#e0dfda',
    'disabled-text': '#5d6070',
    error: '#b3172c',
    focus: '#1c2140',
    'player-1': '#c81e4b',
    'player-2': '#1c7a2e',
    'player-3': '#a85400',
  },
  styles: {
    title: { 'text-shadow': '0 3 0 $control' },
    window: { border: '2 $control', shadow: '0 12 32 #1c214040' },
    popup: { shadow: '0 8 20 #1c214040' },
    'drag-picture': { shadow: '0 6 14 #1c214040' },
    tooltip: { background: '$surface', shadow: '0 4 12 #1c214040' },
    scrim: { background: '#e9e7dfd9' },
    stick: { background: '#e9e7dfb3' },
    'text-input': { pieces: { selection: { background: '$control-pressed' } } },
    slider: {
      pieces: {
        handle: {
          background: '$surface',
          states: { pressed: { background: '$control' }, disabled: { border: '3 $disabled' } },
        },
      },
    },
  },
};
