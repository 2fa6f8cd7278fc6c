import { keyboard, mouse, setViewportSize } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { elementsOf, settle } from './support.js';

const CONTROLS = 'button, input, select, textarea, [role=option], [role=slider]';

/** Gives the calling suite a window that the editor has room in. */
export function useLargeWindow() {
  const [width, height] = [innerWidth, innerHeight];
  before(() => setViewportSize(1400, 800));
  after(() => setViewportSize(width, height));
  cleanUpAfterEach();
}

export function nameOf(element) {
  const text = (element.labels?.[0] ?? element).textContent;
  return element.ariaLabel ?? text.trim().replace(/\s+/g, ' ');
}

/** What shows inside an element and matches a selector, through shadow roots. */
export function shownIn(within, selector) {
  return elementsOf(within).filter((each) => each.matches(selector) && each.checkVisibility());
}

/** The first of some elements that has a name, given whole or as a pattern. */
export function named(elements, name) {
  const isNamed = (text) => (name instanceof RegExp ? name.test(text) : name === text);
  const found = elements.find((each) => isNamed(nameOf(each)));
  if (!found) throw new Error(`Nothing is called "${name}" among ${elements.map(nameOf)}.`);
  return found;
}

export function middleOf(element, across = 0.5, down = 0.5) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width * across, y: y + height * down };
}

/** Whether the top and the bottom of an element are neither scrolled away nor covered. */
export function isInSight(element) {
  return [0.1, 0.9].every((down) => {
    const { x, y } = middleOf(element, 0.5, down);
    return element.contains(element.getRootNode().elementFromPoint(x, y));
  });
}

/** A point of an element, by fractions of its box, once it is in view. */
export function pointOn(element, across, down) {
  element.scrollIntoView({ block: 'nearest' });
  return middleOf(element, across, down);
}

/** Does something while a key is held. */
export async function holding(key, work) {
  await keyboard.down(key);
  await work();
  await keyboard.up(key);
}

/** The real mouse and keyboard. Each act waits for the editor to follow. */
export function inputOn(editor) {
  const settled =
    (act) =>
    async (...args) => {
      await act(...args);
      await settle(editor);
    };
  const click = settled((element) => mouse.click(pointOn(element)));
  const press = async (...chords) => {
    for (const chord of chords) await settled(keyboard.press)(chord);
  };
  /** Replaces what a field holds, and presses Enter. */
  const fill = async (field, text) => {
    await click(field);
    await keyboard.press('Control+a');
    await (text ? keyboard.insert(text) : keyboard.press('Delete'));
    await press('Enter');
  };
  return { click, press, fill, drag: settled(mouse.drag), type: settled(keyboard.type) };
}

/** Input on the controls of one panel or of all, found by their names. */
export function handsOn(editor, tag) {
  const panel = elementsOf(editor).find(({ localName }) => localName === tag) ?? editor;
  const { click, fill, press } = inputOn(editor);
  const find = (name) => named(shownIn(panel, CONTROLS), name);
  const byName =
    (act) =>
    async (name, ...rest) => {
      await settle(editor);
      await act(find(name), ...rest);
    };
  return { panel, find, press, click: byName(click), fill: byName(fill) };
}

/** What axe-core finds wrong in an element, or in another of its contexts. */
export async function violationsIn(context) {
  await import('axe-core/axe.min.js');
  const { violations } = await window.axe.run(context);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
