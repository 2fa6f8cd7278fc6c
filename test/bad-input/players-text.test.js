import { expect } from 'chai';
import { Bus, connectStage } from '../../src/addons/bus/index.js';
import '../../src/addons/i18n/index.js';
import { keyboard, mountScene, mouse, unmountStages } from '../../src/addons/testing/index.js';
import { DataStore, escapeMarkup } from '../../src/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';

/** Each would change what is drawn, make an element, report a mistake or ask for `leak`, if parsed. */
const NAMES = [
  '<Styles:heading><Attributes:B>a<Game:secret><Prompt:accept><Nobody:x>\\<b',
  '<Images:/leak.png>',
  '<img src="/leak.png"><hud-panel></hud-panel>&amp;</hud-label>',
  '"\'};background:url(/leak.png);--a:{$accent',
  '/leak.png',
  'Game:secret|upper',
  "{{who}}{who}$t(secret)$&%s'{'",
  '["a",{"b":1}]',
];

const LABEL = '<hud-label id="it" markup="<Game:name>"></hud-label>';
const MESSAGES = JSON.stringify({
  secret: 'Leaked',
  icu: 'Hi {who}',
  i18next: 'Hi {{who}}',
  rich: '<Attributes:B>Hi<Attributes:/B> {who}',
});
const translated = (reference) => ({
  markup: `<hud-strings locale="en" data='${MESSAGES}'></hud-strings>
    <hud-label markup="<Strings:${reference}>"></hud-label>`,
});
const assigning = (markup, property, valueOf = (name) => name) => ({
  markup,
  give: ({ get }, name) => (get('it')[property] = valueOf(name)),
});
const list = (content) =>
  assigning(`<hud-list id="it" width="780">${content}</hud-list>`, 'items', (name) => [{ name }]);

/** The `markup` shows the store's `Game:name`, or what `give` hands it. */
const ROUTES = {
  text: assigning('<hud-label id="it"></hud-label>', 'text'),
  content: assigning('<hud-button id="it"></hud-button>', 'textContent'),
  'escaped markup': assigning('<hud-label id="it"></hud-label>', 'markup', escapeMarkup),
  'a store value in markup': { markup: LABEL },
  'a bound text': { markup: '<hud-toggle bind-text="Game:name"></hud-toggle>' },
  "a game's own format": { markup: '<hud-label markup="<Game:name|same>"></hud-label>' },
  "a format's result": { markup: '<hud-label markup="<Game:secret|name>"></hud-label>' },
  "a list's row": list('<template><hud-label markup="<Item:name>"></hud-label></template>'),
  "a list's cell": list('<hud-column field="name"></hud-column>'),
  "a column's header": {
    markup: '<hud-list width="780"><hud-column bind-text="Game:name"></hud-column></hud-list>',
  },
  "a prefab's parameter": assigning(
    `<template id="card"><hud-label markup="<Params:name>"></hud-label></template>
    <hud-instance id="it" template="card"></hud-instance>`,
    'data',
    (name) => ({ name }),
  ),
  'an option': {
    markup: `<hud-select value="a" width="780">
      <hud-option value="a" bind-text="Game:name"></hud-option></hud-select>`,
  },
  "a select's items": {
    markup: '<hud-select id="it" width="780"></hud-select>',
    give: ({ get }, name) => Object.assign(get('it'), { items: [name] }).click(),
  },
  "a select's placeholder": {
    markup: '<hud-select width="780" bind-placeholder="Game:name"></hud-select>',
  },
  'a tab': { markup: '<hud-tabs><hud-tab bind-text="Game:name"></hud-tab></hud-tabs>' },
  "a menu's item": {
    markup: `<hud-button id="it"></hud-button>
      <hud-menu id="menu"><hud-menu-item bind-text="Game:name"></hud-menu-item></hud-menu>`,
    give: ({ get }) => get('menu').showFor(get('it')),
  },
  'a tooltip': {
    markup: '<hud-panel width="50" height="50" bind-tooltip="Game:name"></hud-panel>',
    async give({ stage }) {
      await mouse.move({ x: 100, y: 100 });
      await mouse.move({ x: 20, y: 20 });
      stage.tick(1000);
    },
  },
  "a field's placeholder": {
    markup: '<hud-text-input width="780" bind-placeholder="Game:name"></hud-text-input>',
  },
  'typed text': {
    markup: '<hud-text-input id="it" width="780"></hud-text-input>',
    async give({ get }, name) {
      get('it').focus();
      document.execCommand('insertText', false, name);
      await keyboard.press('Home');
    },
  },
  'an argument of an ICU message': translated('icu(who=Game:name)'),
  'an argument of an i18next message': translated('i18next(who=Game:name)'),
  'an argument of a message with markup': translated('rich(who=Game:name)|markup'),
  'aria-label': {
    markup: '<hud-slider id="it" bind-aria-label="Game:name"></hud-slider>',
    read: ({ get }) => get('it').getAttribute('aria-label'),
  },
  'the bus': {
    markup: '<hud-label id="it" markup="<Game:secret>"></hud-label>',
    give({ stage }, text) {
      const bus = new Bus();
      connectStage(bus, stage);
      bus.publish('ui:set_text', { id: 'it', text });
    },
  },
  'saved state': {
    markup: '<hud-text-input id="it" width="780"></hud-text-input>',
    async give({ stage, get }, name) {
      get('it').value = name;
      const saved = JSON.stringify(stage.saveState());
      get('it').value = '';
      await stage.settled;
      stage.restoreState(JSON.parse(saved));
    },
  },
};

function elementsIn(root) {
  const children = [...(root.shadowRoot?.children ?? []), ...root.children];
  return children.flatMap((child) => [child, ...elementsIn(child)]);
}

/** The text that a stage draws, without the spaces at which it may wrap. */
async function drawnText(stage) {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText } = prototype;
  let drawn = '';
  await stage.settled;
  prototype.fillText = (text) => (drawn += text);
  stage.repaint();
  await stage.settled;
  prototype.fillText = fillText;
  return drawn;
}

async function show({ markup, give, read }, name) {
  unmountStages();
  const mounted = await mountScene('', { width: 800 });
  const { stage, get, errors } = mounted;
  stage.stores.set('Game', new DataStore({ name, secret: 'Leaked' }));
  stage.formats.set('same', (value) => value);
  stage.formats.set('name', () => name);
  get('scene').innerHTML = markup;
  await stage.settled;
  await give?.(mounted, name);
  const drawn = await drawnText(stage);
  const elements = elementsIn(stage);
  return {
    text: read?.(mounted) ?? drawn,
    effects: {
      tags: elements.map(({ localName }) => localName).join(),
      styled: elements.filter(({ style }) => style.cssText.includes('leak')).length,
      errors: errors.map(({ message }) => message),
    },
  };
}

const squeeze = (text) => text.replaceAll(' ', '');

describe("a player's text", () => {
  cleanUpAfterEach();
  before(() => performance.setResourceTimingBufferSize(10_000));

  for (const [title, route] of Object.entries(ROUTES)) {
    it(`stays text in ${title}`, async () => {
      const harmless = await show(route, 'Ada');
      expect(harmless.effects.errors).to.eql([]);
      for (const name of NAMES) {
        const { text, effects } = await show(route, name);
        expect(squeeze(text)).to.equal(squeeze(harmless.text.split('Ada').join(name)));
        expect(effects, name).to.eql(harmless.effects);
      }
      expect(harmless.text).to.include('Ada');
      const requests = performance.getEntriesByType('resource').map(({ name }) => name);
      expect(requests.filter((url) => url.includes('leak'))).to.eql([]);
    });
  }
});
