import { keyboard, mouse, resetInput, setViewportSize } from '../../src/addons/testing/index.js';
import { elementsOf, mountEditor, settle } from './support.js';

const SELECTORS = {
  button: 'button',
  field: 'input:not([type=radio]), select, textarea',
  radio: '[type=radio]',
};

const nameOf = (element) => element.ariaLabel ?? element.textContent.trim();

/** Gives a suite a window that the editor fits in, and time for many presses on a slow machine. */
export function useLargeWindow(suite) {
  suite.timeout(60_000);
  const usual = [innerWidth, innerHeight];
  before(() => setViewportSize(1280, 800));
  after(() => setViewportSize(...usual));
  afterEach(() => resetInput());
}

/** A point of an element, by fractions of its box, once it is in view. */
export function pointOn(element, across = 0.5, down = 0.5) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width * across, y: y + height * down };
}

/** An open editor, and a user of its palette, hierarchy and inspector, with real input. */
export async function openPanels(source, properties) {
  const mounted = await mountEditor(source, properties);
  const { editor, session } = mounted;
  const panel = (name) => editor.shadowRoot.querySelector(`hud-editor-${name}`);
  const all = (role, within) =>
    elementsOf(within).filter(
      (each) => each.matches(SELECTORS[role] ?? `[role=${role}]`) && each.checkVisibility(),
    );
  const find = (role, name, within = panel('inspector')) => {
    const found = all(role, within).find((each) => nameOf(each) === name);
    if (!found) throw new Error(`No ${role} "${name}" among ${all(role, within).map(nameOf)}.`);
    return found;
  };
  const settled =
    (act) =>
    async (...args) => {
      await act(...args);
      await settle(editor);
    };
  const click = settled((element) => mouse.click(pointOn(element)));
  const row = (name) => find('treeitem', name, panel('hierarchy'));
  return {
    ...mounted,
    panel,
    find,
    row,
    click,
    names: (role, within = panel('inspector')) => all(role, within).map(nameOf),
    entry: (name) => find('button', name, panel('palette')),
    drag: settled(mouse.drag),
    type: settled(keyboard.type),
    press: settled(async (...chords) => {
      for (const chord of chords) await keyboard.press(chord);
    }),
    /** Clicks rows of the hierarchy, with Ctrl held after the first. */
    select: settled(async (first, ...others) => {
      await click(row(first));
      if (others.length === 0) return;
      await keyboard.down('Control');
      for (const name of others) await click(row(name));
      await keyboard.up('Control');
    }),
    /** Replaces what a field holds, and presses Enter. */
    fill: settled(async (name, text, within) => {
      await click(find('field', name, within));
      await keyboard.press('Control+a');
      await (text ? keyboard.insert(text) : keyboard.press('Delete'));
      await keyboard.press('Enter');
    }),
    selected: () => session.selection.map((node) => node.attributes.get('id')?.value ?? node.tag),
    written: (id, name) => mounted.node(id).attributes.get(name)?.value,
    childrenOf: (id) => mounted.node(id).children.map((each) => each.attributes.get('id')?.value),
  };
}
