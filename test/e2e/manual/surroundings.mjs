// What an example leaves to its reader, by the section that it is in. Most need nothing.
import { ITEM } from './files.mjs';

const SAMPLE = '<hud-button id="sample" x="40" y="40">Sample</hud-button>';
const dialog = (id) => `<hud-scene id="${id}" hidden>${SAMPLE}</hud-scene>`;
const inRow = (code) =>
  `<hud-repeat items='${JSON.stringify([ITEM])}'><template>${code}</template></hud-repeat>`;

/**
 * | Key      | Gives                                                                       |
 * | -------- | --------------------------------------------------------------------------- |
 * | `html`   | a function that puts markup where it belongs                                |
 * | `beside` | more widgets for its scene                                                  |
 * | `scenes` | more for its stage                                                          |
 * | `js`     | a function that makes a script whole, and puts what it defines to use       |
 * | `data`   | a function from a JSON or CSV block's URL and text to markup that reads it  |
 * | `shows`  | text that must then be drawn                                                |
 */
export const SURROUNDINGS = {
  'docs/actions.md#triggers-and-commands': {
    beside: '<hud-label id="hud" y="60">Paused</hud-label>',
    scenes: dialog('confirm'),
  },
  'docs/actions.md#sequences': {
    html: (code) => `<hud-button text="Quit">${code}</hud-button>`,
    scenes: dialog('confirm'),
  },
  'docs/actions.md#your-own-commands': {
    beside: '<hud-button id="hud" command="--save">Save</hud-button>',
  },
  'docs/animation.md#clips': { beside: '<hud-button id="panel">Sample</hud-button>' },
  'docs/animation.md#tweens': { beside: `<hud-button id="card">Card</hud-button>${SAMPLE}` },
  'docs/art.md#pictures-in-your-own-widget': {
    beside: '<my-portrait src="hero.png" width="96" height="96"></my-portrait>',
    js: (code) => `${code}customElements.define('my-portrait', Portrait);`,
  },
  'docs/bus.md#the-bus': {
    js: (code) => code.replace('({ id })', '(/** @type {{id: string}} */ { id })'),
  },
  'docs/custom-widgets.md#widgets-made-of-widgets': {
    beside: '<stat-row caption="Speed"><hud-label>12</hud-label></stat-row>',
    js: (code) => `${code}customElements.define('stat-row', StatRow);`,
    shows: 'Speed',
  },
  'docs/data.md#the-saved-format-version-1': {
    data: (url, text) => `<script>localStorage['my-game'] = ${JSON.stringify(text)};</script>
      <hud-store name="Settings" persist="my-game"></hud-store>
      <hud-label markup="<Settings:volume|percent>"></hud-label>`,
    shows: '25%',
  },
  'docs/data.md#live-objects': {
    beside: '<hud-label markup="<Hero:health>"></hud-label>',
    shows: '79',
  },
  'docs/fonts.md#the-json-form': {
    data: (url) => `<hud-skin data='{"fonts": {"Pixel": "${url}"}}'></hud-skin>
      <hud-label font="64px Pixel">AA</hud-label>`,
  },
  'docs/frameworks.md#over-an-engine': { shows: 'Stars: 12' },
  'docs/gamepads.md#prompts': {
    data: (url) =>
      `<hud-skin data='{"extends": "${url}", "atlases": {"ui": "ui.json"}}'></hud-skin>`,
  },
  'docs/gamepads.md#the-saved-form': {
    data: (url, text) => `<hud-input-map src="actions.json" value='${text}'></hud-input-map>
      <hud-label markup="<Prompt:jump>"></hud-label>`,
    shows: 'J',
  },
  'docs/input.md#processors': {
    beside: '<my-dial width="64" height="64" background="gold"></my-dial>',
    js: (code) => `customElements.define('my-dial', class extends HudWidget {
      isSpinning = false;
      turn = (/** @type {string} */ action) => action === 'left';
      aim = (/** @type {import('hudlit').Point} */ point) => point.x > 0;
      preview = this.aim;
      point = (/** @type {number} */ x, /** @type {number} */ y) => x > y;
      zoom = (/** @type {number} */ amount) => amount > 0;
      constructor() { super(); ${code} }
    });`,
  },
  'docs/parts.md#parts': { beside: '<hud-image id="coin" src="fireball.png"></hud-image>' },
  'docs/parts.md#hooks': {
    beside: SAMPLE,
    js: (code) => `${code}import { addPart } from 'hudlit';
      addPart(sample, ClickSound);`,
  },
  'docs/parts.md#start-up-stages': {
    beside: '<hud-image id="face"></hud-image>',
    js: (code) => `${code}import { addPart } from 'hudlit';
      addPart(face, Portrait);
      addPart(face, Profile);`,
  },
  'docs/parts.md#default-parts': {
    beside: '<my-tank width="64" height="64" background="gold"></my-tank>',
    js: (code) => `${code}customElements.define('my-tank', Tank);`,
  },
  'docs/popups.md#menus': { beside: '<hud-panel id="game"></hud-panel>' },
  'docs/popups.md#tooltips': { html: inRow },
  'docs/scenes.md#the-back-stack': { scenes: dialog('options') },
  'docs/translation.md#arguments': { html: inRow, shows: 'Potion found 2 keys in the cellar' },
  'docs/translation.md#csv': {
    data: (url) => `<hud-strings src="${url}" locale="fr"></hud-strings>
      <hud-label markup="<Strings:TAKE(name=Ada)>"></hud-label>`,
    shows: 'Prends-le, Ada',
  },
};
