import { keyboard, mouse } from '../../src/addons/testing/index.js';
import { elementsOf, settle } from './support.js';

const CONTROLS = 'button, input, select, textarea, [role=option], [role=slider]';

function nameOf(element) {
  const text = (element.labels?.[0] ?? element).textContent;
  return element.ariaLabel ?? text.trim().replace(/\s+/g, ' ');
}

export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The real mouse and keyboard, on the controls of one panel or of all, found by their names. */
export function handsOn(editor, tag) {
  const panel = elementsOf(editor).find(({ localName }) => localName === tag) ?? editor;
  const find = (name) => {
    const isNamed = (text) => (name instanceof RegExp ? name.test(text) : name === text);
    const found = elementsOf(panel).find(
      (each) => each.matches(CONTROLS) && isNamed(nameOf(each)) && each.checkVisibility(),
    );
    if (!found) throw new Error(`No control is called "${name}".`);
    return found;
  };
  const click = async (name) => {
    await settle(editor);
    find(name).scrollIntoView({ block: 'nearest' });
    await mouse.click(middleOf(find(name)));
    await settle(editor);
  };
  const press = async (...chords) => {
    for (const chord of chords) {
      await keyboard.press(chord);
      await settle(editor);
    }
  };
  const fill = async (name, text) => {
    await click(name);
    await keyboard.press('Control+a');
    await keyboard.type(text);
    await press('Enter');
  };
  return { panel, find, click, press, fill };
}

/** What axe-core finds wrong in an element. */
export async function violationsIn(element) {
  if (!window.axe) {
    const script = document.createElement('script');
    script.src = '/node_modules/axe-core/axe.min.js';
    await new Promise((onload) => document.head.append(Object.assign(script, { onload })));
  }
  const { violations } = await window.axe.run(element);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
