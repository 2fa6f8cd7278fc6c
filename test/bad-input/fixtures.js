import { driverCan, keyboard, mouse } from '../../src/addons/testing/index.js';
import { squares, urlOf } from '../three/gltf.js';
import { WIDGETS } from '../widgets/widget-table.js';

const jsonUrl = (value) => `data:application/json,${encodeURIComponent(JSON.stringify(value))}`;
const NAME = '<hud-label x="10" y="10" markup="<Game:name>"></hud-label>';
const PLACE = { x: '10', y: '10', width: '90', height: '50', background: 'teal' };

/** Writes attributes as markup. */
const write = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${value.replaceAll('"', '&quot;')}"`)
    .join(' ');

/** The tags of a clip, with the id `it` on one of them. */
function clip(tag) {
  const id = (name) => (name === tag ? 'id="it"' : '');
  return {
    markup: `<hud-panel ${write(PLACE)}>
      <hud-clip ${id('hud-clip')} loop="repeat">
        <hud-track ${id('hud-track')} property="translate-x">
          <hud-key at="0" value="0"></hud-key>
          <hud-key ${id('hud-key')} at="50" value="40"></hud-key>
          <hud-key at="200" value="0"></hud-key>
        </hud-track>
      </hud-clip></hud-panel>`,
    use({ stage }) {
      stage.querySelector('hud-clip')?.stop();
      stage.querySelector('hud-clip')?.play();
      stage.tick(100);
    },
  };
}

/** A listener and its command, with the id `it` on one of them. */
function listener(tag) {
  const id = (name) => (name === tag ? 'id="it"' : '');
  return {
    markup: `<hud-store name="Game" data="{}"></hud-store>${NAME}
      <hud-button id="button" y="40" text="Go"><hud-on ${id('hud-on')} event="click">
        <hud-do ${id('hud-do')} command="set" target="Game:name" value="Bo"></hud-do>
      </hud-on></hud-button>`,
    use({ stage, get }) {
      get('button').stores.get('Game').set('name', 'Ada');
      get('button').click();
      stage.tick(100);
    },
  };
}

/**
 * For each tag that is not in the table of widgets: `markup` in which it has the id `it`, and shows.
 *
 * - `use(bench)`: puts it to work, and gives the same picture each time.
 * - `user`: the tag of what depends on it, which may be the one to report.
 */
const OTHERS = {
  'hud-stage': { markup: `<hud-panel ${write(PLACE)}></hud-panel>` },
  'hud-scene': {
    scenes: '<hud-scene id="it"><hud-button x="10" y="10">Go</hud-button></hud-scene>',
  },
  'hud-store': {
    markup: `<hud-store id="it" name="Game" data='{"name": "Ada"}'></hud-store>${NAME}`,
    user: 'hud-label',
  },
  'hud-strings': {
    markup: `<hud-strings id="it" name="Game" locale="en" fallback="en"
      src="${jsonUrl({ name: 'Ada' })}"></hud-strings>${NAME}`,
    user: 'hud-label',
  },
  'hud-skin': {
    markup: `<hud-skin id="it" data='{"styles": {"panel": {"background": "teal"}}}'></hud-skin>
      <hud-panel x="10" y="10" width="50" height="50"></hud-panel>`,
  },
  'hud-input-map': {
    markup: `<hud-input-map id="it" data='{"accept": ["KeyJ"]}'></hud-input-map>
      <hud-label x="10" y="10" markup="<Prompt:accept>"></hud-label>`,
  },
  'hud-clip': clip('hud-clip'),
  'hud-track': clip('hud-track'),
  'hud-key': clip('hud-key'),
  'hud-on': listener('hud-on'),
  'hud-do': listener('hud-do'),
};

const MORE_WIDGETS = {
  'hud-backdrop': { own: { src: urlOf(squares()) } },
};

const STACK = 'hud-stack direction="row" width="110" height="70"';
const GRID = 'hud-grid columns="1fr 1fr" width="110" height="70"';
const click = ({ it }) => it.click();
const press = (key) => async (bench) => {
  bench.it.focus();
  await keyboard.press(key);
  bench.it.blur();
};

/** Without the key, the rest of the tag's sweep must still run. */
async function askForMenu(bench) {
  if (await driverCan('the ContextMenu key')) await press('ContextMenu')(bench);
}

function blink({ it }) {
  it.opacity = 0.5;
  it.opacity = 1;
}

async function hover({ stage }) {
  await mouse.move({ x: 20, y: 20 });
  stage.tick(1000);
  await stage.settled;
  await mouse.move({ x: 300, y: 200 });
}

async function drag() {
  await mouse.move({ x: 20, y: 20 });
  await mouse.down();
  await mouse.move({ x: 60, y: 40 });
  await mouse.up();
  await mouse.move({ x: 300, y: 200 });
}

async function leaveAndReturn({ stage, it }) {
  void it.dismiss();
  await stage.settled;
  stage.tick(100);
  it.hidden = true;
  it.hidden = false;
  await stage.settled;
  stage.tick(100);
}

async function reconnect({ stage }) {
  stage.remove();
  await Promise.resolve();
  document.body.append(stage);
}

/**
 * What an attribute needs in order to take effect, by `attribute` or by `tag attribute`: a `parent`,
 * other attributes (`own`), or a `use`. What needs real input is slow, and so is tried on one tag.
 */
const CONTEXTS = [
  ['grow, shrink, basis, margin, align-self', { parent: STACK }],
  ['column, row', { parent: GRID }],
  ['pivot', { own: { rotation: '10' } }],
  ['enter, exit', { use: leaveAndReturn }],
  ['transition', { use: blink }],
  ['max-lines', { own: { overflow: 'wrap' } }],
  ['command', { own: { commandfor: 'invoker' }, use: click }],
  ['commandfor', { own: { command: 'enable' }, use: click }],
  ['hud-button action, hud-button form, hud-button type, hud-button value', { use: click }],
  ['hud-button nav-up', { use: press('ArrowUp') }],
  ['hud-button nav-down, hud-button nav-wrap', { use: press('ArrowDown') }],
  ['hud-button nav-left', { use: press('ArrowLeft') }],
  ['hud-button nav-right', { use: press('ArrowRight') }],
  ['hud-button press-offset', { use: press('Enter') }],
  ['hud-button context-menu', { use: askForMenu }],
  ['hud-button tooltip, hud-button tooltip-template', { use: hover }],
  ['hud-panel drag-type, hud-panel drop-accepts', { own: { 'drag-type': 'gem' }, use: drag }],
  ['hud-stick action-x, hud-stick action-y, hud-stage drag-threshold', { use: drag }],
  ['hud-stage renderer', { use: reconnect }],
  ['hud-scene scrim', { own: { modal: '' } }],
  ['hud-stage fit', { own: { resolution: '64x48' } }],
  ['hud-store timeout, hud-store refresh-interval', { own: { src: jsonUrl({ name: 'Bo' }) } }],
  ['hud-image slice', { own: { mode: 'tile' } }],
  ['hud-text-input rows', { own: { multiline: '', height: 'auto' } }],
  [
    'hud-text-input min, hud-text-input max, hud-text-input step',
    { own: { type: 'number', value: '5' }, use: ({ it }) => it.checkValidity() },
  ],
  ['hud-text-input placeholder, hud-select placeholder', { own: { value: '' } }],
  ['hud-text-input pattern', { use: ({ it }) => it.checkValidity() }],
  [
    'hud-text-input error-message',
    { own: { pattern: '\\d' }, use: ({ it }) => it.reportValidity() },
  ],
].flatMap(([keys, context]) => keys.split(', ').map((key) => [key, context]));

const contexts = new Map(CONTEXTS);

export function contextOf(tag, attribute) {
  return contexts.get(`${tag} ${attribute}`) ?? contexts.get(attribute);
}

function widgetFixture(tag, { own, content = '', parent, open }, context) {
  parent ??= context.parent ?? 'hud-panel background="none" width="110" height="70"';
  // A view that has been made to fit its content has rightly forgotten how far it was scrolled.
  const kept = Object.entries({ ...PLACE, ...own }).filter(([name]) => !name.startsWith('scroll-'));
  return {
    markup: `<template id="card"><hud-label markup="<Params:name>"></hud-label></template>
      <hud-label id="invoker" x="10" y="10">Here</hud-label>
      <${parent} id="parent">
        <${tag} id="it" ${write(Object.fromEntries(kept))}>${content}</${tag}>
      </${parent.split(' ')[0]}>`,
    isPopup: !!open,
    close({ get }) {
      if (get('parent').getAttribute('aria-expanded') === 'true') get('parent').click();
    },
    use({ it, get }) {
      if (get('parent').getAttribute('aria-expanded') !== 'true')
        open?.(get('parent'), it.isConnected && it);
    },
  };
}

/** `undefined` for a tag that has none. */
export function fixtureOf(tag, context = {}) {
  const widget = WIDGETS[tag] ?? MORE_WIDGETS[tag];
  return widget ? widgetFixture(tag, widget, context) : OTHERS[tag];
}
