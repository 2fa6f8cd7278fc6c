// Makes a whole page, or a whole module, of a block and what it leaves out.
import { fromRoot, readJson } from '../../../scripts/lib/paths.mjs';
import { elementsIn, stackOf } from '../../support/manual.mjs';
import { STORES } from './files.mjs';
import { SURROUNDINGS } from './surroundings.mjs';

const SKIN_KEYS = Object.keys(readJson(fromRoot('skin.schema.json')).properties);
const SAMPLE = '<hud-button x="40" y="40">Sample</hud-button>';
const DRAWS_NOTHING =
  /^(script|hud-(stage|scene|store|skin|strings|input-map|on|do|clip|track|key))$/;

export const isScript = ({ language }) => language === 'js' || language === 'ts';

/** The file that a block's first line says it is, as in `// game.js`. */
export const fileNameOf = ({ code }) => /^(?:\/\/|<!--) ([\w./-]+\.\w+)( -->)?\n/.exec(code)?.[1];

/** A script as a module that also calls its `frame`, if it has one. */
export function moduleOf({ section, code }) {
  const whole = SURROUNDINGS[section]?.js?.(code) ?? code;
  return /^function frame\(/m.test(code) ? `${whole}\nframe(16);` : whole;
}

/** Markup that has the real reader read a JSON or CSV block, if it is known which reader that is. */
export function readerOf({ section, language, code }, url) {
  const { data } = SURROUNDINGS[section] ?? {};
  if (data) return data(url, code);
  const firstKey = /"([^"]*)"/.exec(code)?.[1];
  if (language !== 'json' || !SKIN_KEYS.includes(firstKey)) return undefined;
  return `<hud-skin src="${url}"></hud-skin>`;
}

/** The block of markup that a script works on: the first of its section that loads no script itself. */
export function markupFor({ page, section }) {
  return page.blocks.find(
    (block) =>
      block.section === section && block.language === 'html' && !block.code.includes('<script src'),
  );
}

/** Whether a page of ours starts it. Node runs a named one, or the example's own page does. */
export const isPageScript = (block) => isScript(block) && !stackOf(block) && !fileNameOf(block);

/** The scripts that run in a block's page: itself, those that work on it, and those that define its tags. */
export function scriptsOf(block, markup) {
  const tags = elementsIn(markup).map(({ tag }) => tag);
  const defines = ({ code }) => tags.some((tag) => code.includes(`customElements.define('${tag}'`));
  return block.page.blocks
    .filter(isPageScript)
    .filter((script) => script === block || markupFor(script) === block || defines(script));
}

/** Markup in a scene on a stage, as far as it has none, with something in place of each ellipsis. */
export function staged({ section }, code) {
  const { html, beside = '', scenes = '' } = SURROUNDINGS[section] ?? {};
  let markup = (html?.(code) ?? code) + beside;
  const isEmpty = elementsIn(markup).every(({ tag }) => DRAWS_NOTHING.test(tag));

  markup = markup
    .replace(/…(?=<\/hud-stage>)/, `<hud-scene>${SAMPLE}</hud-scene>`)
    .replaceAll('>…<', '><hud-image src="sky.png" width="480"></hud-image><');
  if (/<hud-(stage|editor)/.test(markup)) return markup;

  if (!markup.includes('<hud-scene'))
    markup = `<hud-scene>${markup}${isEmpty ? SAMPLE : ''}</hud-scene>`;
  const renderer = markup.includes(' shader=') ? 'webgl' : 'canvas';
  return `<hud-stage resolution="640x360" keyboard="window" renderer="${renderer}">${markup}${scenes}</hud-stage>`;
}

/** Gives a stage the stores, the atlas and the translations that it names and does not have. */
export function supplied(markup, scripts) {
  const isServed = (store) =>
    markup.includes(`name="${store}"`) ||
    scripts.some(({ code }) => code.includes(`set('${store}'`));
  const names = (store) => new RegExp(`\\b${store}:|buffer="${store}"`).test(markup);
  const supplies = Object.entries(STORES)
    .filter(([name]) => names(name) && !isServed(name))
    .map(([name, data]) => `<hud-store name="${name}" data='${JSON.stringify(data)}'></hud-store>`);
  if (markup.includes('"ui#'))
    supplies.push(`<hud-skin data='{"atlases": {"ui": "ui.json"}}'></hud-skin>`);
  if (names('Strings') && !markup.includes('<hud-strings')) {
    supplies.push('<hud-strings src="locales/en.json" locale="en"></hud-strings>');
  }
  return markup.replace(/<hud-stage[^>]*>/, (tag) => tag + supplies.join(''));
}
