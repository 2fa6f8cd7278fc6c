import type { SkinData } from './skin-data.js';

/** Paper and ink. Every pairing of text and background here meets WCAG AA. */
export const LIGHT_SKIN: SkinData = {
  tokens: {
    text: '#1c2140',
    muted: '#515a7d',
    surface: '#fbfaf6',
    sunken: '#e9e7df',
    line: '#767d9b',
    control: '#d5dcf5',
    'control-edge': '#7f8bc0',
    'control-hover': '#e6ebff',
    'control-pressed': '#bcc6ea',
    accent: '#2f4fd0',
    'accent-edge': '#1b2f87',
    'accent-hover': '#4062e6',
    'accent-pressed': '#253fab',
    'on-accent': '#ffffff',
    disabled: '#e0dfda',
    'disabled-text': '#5d6070',
    focus: '#b8400a',
  },
  styles: {
    title: { 'text-shadow': '0 3 0 $control' },
    window: { border: '2 $control', shadow: '0 12 32 #1c214040' },
    scrim: { background: '#e9e7dfd9' },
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
