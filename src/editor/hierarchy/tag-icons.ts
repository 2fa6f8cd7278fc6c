import type { TemplateResult } from 'lit';
import { icon } from '../shell/icon.js';

const BOX = 'M2.5 2.5h11v11h-11z';
const BAR = 'M1.5 5.5h13v5h-13z';
const DIAMOND = 'M8 1.5 14.5 8 8 14.5 1.5 8z';

const PATHS: Readonly<Record<string, string>> = {
  scene: 'M1.5 2.5h13v9h-13zM5.5 14h5',
  panel: BOX,
  stack: 'M2.5 2.5h11v4h-11zM2.5 9.5h11v4h-11z',
  grid: `${BOX}M8 2.5v11M2.5 8h11`,
  'scroll-view': `${BOX}M11 5v3.5`,
  'mask-area': `${BOX}M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0`,
  tabs: 'M1.5 3.5h6v3h7v7h-13zM10 3.5h4',
  tab: 'M1.5 3.5h6v3h7v7h-13z',
  label: 'M3.5 5V3.5h9V5M8 3.5v9M6 12.5h4',
  image: `${BOX}M2.5 11l3.5-3.5 3 3 1.5-1.5 3 3M10.5 5.5h.01`,
  backdrop: 'M8 1.5l5.5 3v7L8 14.5l-5.5-3v-7zM2.5 4.5 8 7.5l5.5-3M8 7.5v7',
  pixels: 'M2.5 2.5H8v11h5.5V8h-11z',
  'progress-bar': `${BAR}M4 8h4.5`,
  button: 'M4 4.5h8a3.5 3.5 0 0 1 0 7H4a3.5 3.5 0 0 1 0-7zM5.5 8h5',
  toggle: `${BOX}M5.5 8l2 2 3-4`,
  'toggle-group':
    'M2 4.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M2 11.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M9 4.5h5M9 11.5h5',
  slider: 'M1.5 8H8M12.5 8h2M8 8a2.2 2.2 0 1 0 4.4 0A2.2 2.2 0 1 0 8 8',
  'text-input': 'M1.5 3.5h13v9h-13zM4.5 6v4',
  select: 'M1.5 3.5h13v9h-13zM8.5 7l1.75 2L12 7',
  option: 'M2 8l1.5 1.5L6 6.5M8.5 8H14',
  menu: `${BOX}M5.5 5.5h5M5.5 8h5M5.5 10.5h5`,
  'menu-item': 'M2.5 8h6M11.5 6l2 2-2 2',
  'key-binder': 'M1.5 3.5h13v9h-13zM4.5 6.5h.01M8 6.5h.01M11.5 6.5h.01M5.5 9.5h5',
  stick: 'M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8M6 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  'touch-area': 'M2.5 5V2.5H5M11 2.5h2.5V5M13.5 11v2.5H11M5 13.5H2.5V11M8 6v4M6 8h4',
  list: 'M2.5 4h.01M2.5 8h.01M2.5 12h.01M5.5 4h8M5.5 8h8M5.5 12h8',
  column: `${BOX}M2.5 6h11M7 2.5v11`,
  repeat: 'M2.5 7.5v-3h11l-2-2M13.5 8.5v3h-11l2 2',
  store: 'M3 4c0-2.5 10-2.5 10 0S3 6.5 3 4v8c0 2.5 10 2.5 10 0V4M3 8c0 2.5 10 2.5 10 0',
  clip: 'M4.5 2.5v11L13 8z',
  template: `${DIAMOND}M4.75 4.75l6.5 6.5M11.25 4.75l-6.5 6.5`,
  instance: DIAMOND,
};

const OTHER = 'M5.5 4.5 2 8l3.5 3.5M10.5 4.5 14 8l-3.5 3.5';

export function tagIcon(tag: string): TemplateResult {
  const name = tag.replace(/^hud-/, '');
  return icon(Object.hasOwn(PATHS, name) ? PATHS[name]! : OTHER);
}
