import { webPlatform } from '../../src/browser/text/web-platform.js';
import { BUILT_IN_FORMATS } from '../../src/core/data/formats.js';
import { DataStore } from '../../src/core/data/store.js';
import { HudError } from '../../src/core/errors.js';
import { Painter } from '../../src/core/paint/painter.js';
import { installPlatform } from '../../src/core/platform.js';
import { readSkin } from '../../src/core/skin/read-skin.js';
import { installLevelReader } from '../../src/core/text/bidi.js';
import { embeddingLevels } from '../../src/core/text/embedding-levels.js';
import { RichText } from '../../src/core/text/rich-text.js';
import { contextWith } from './browser-lines.js';

installPlatform(webPlatform);
installLevelReader(embeddingLevels);

/** How this browser's canvas spells a weight of 700. */
export const [BOLD] = contextWith('700 1px serif').font.split(' ');

export const FONT = '20px sans-serif';

export function makeSprite(width, height) {
  const frame = { x: 0, y: 0, width, height };
  return { width, height, frame, texture: { width, height, source: null } };
}

const SPRITES = { a: makeSprite(16, 16), tall: makeSprite(10, 50), loading: undefined };
const PROMPTS = { accept: { label: 'Enter' }, cancel: { label: 'B', sprite: SPRITES.a } };

function finder(things, code) {
  return (name) => {
    if (!Object.hasOwn(things, name)) throw new HudError(code, `there is no "${name}".`);
    return things[name];
  };
}

/**
 * Rich text in a host that has no element, refreshed once. `data` is the store `Game`, `style`
 * holds keys of a skin's style, and the other options are those of `TextFlow`.
 */
export function makeText({ text, markup, data, style, styles, direction, locale, ...flow }) {
  const complain = (error) => {
    throw error;
  };
  const skin = readSkin([{ data: { styles }, complain }]);
  const store = new DataStore(data);
  const host = {
    flow: { overflow: 'clip', textAlign: 'start', verticalAlign: 'top', ...flow },
    look: skin.look({ styles: [], overrides: { font: FONT, ...style } }),
    skin,
    sources: { stores: new Map([['Game', store]]), formats: BUILT_IN_FORMATS },
    locale,
    direction: direction ?? 'ltr',
    findSprite: finder(SPRITES, 'load-failed'),
    findPrompt: finder(PROMPTS, 'unknown-action'),
    toSprite: (value) => (value?.texture ? value : undefined),
    changes: 0,
    dataChanged: () => host.changes++,
    errors: [],
    report: (error) => host.errors.push(error),
  };
  const rich = new RichText(host);
  rich.setSource(markup ?? text, markup !== undefined);
  rich.refresh();
  return {
    rich,
    host,
    store,
    lines: (width = Infinity) => rich.lines({ width, height: Infinity }),
    /** The draw commands in a box of this size, which is the text's own by default. */
    paint(size = rich.measure(Infinity), box = { x: 0, y: 0, ...size }) {
      const painter = new Painter({ x: 0, y: 0, ...size }, host.look);
      rich.paint(painter, box);
      return painter.commands;
    },
  };
}

export function widthOf(text, font = FONT) {
  return webPlatform.measureText(text, font, 0).width;
}

/** Each text that the platform is asked to measure while `action` runs. */
export function measuredDuring(action) {
  const texts = [];
  installPlatform({
    ...webPlatform,
    measureText(text, ...rest) {
      texts.push(text);
      return webPlatform.measureText(text, ...rest);
    },
  });
  try {
    action();
  } finally {
    installPlatform(webPlatform);
  }
  return texts;
}
