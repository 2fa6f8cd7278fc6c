import { holding, inputOn, named, nameOf, shownIn } from './hands.js';
import { mountEditor } from './support.js';

const SELECTORS = {
  button: 'button',
  field: 'input:not([type=radio]), select, textarea',
  radio: '[type=radio]',
};

/** An open editor, and a user of its palette, hierarchy and inspector, who finds things by role. */
export async function openPanels(source, properties) {
  const mounted = await mountEditor(source, properties);
  const { editor, session } = mounted;
  const input = inputOn(editor);
  const panel = (name) => editor.shadowRoot.querySelector(`hud-editor-${name}`);
  const all = (role, within = panel('inspector')) =>
    shownIn(within, SELECTORS[role] ?? `[role=${role}]`);
  const find = (role, name, within) => named(all(role, within), name);
  const row = (name) => find('treeitem', name, panel('hierarchy'));
  return {
    ...mounted,
    ...input,
    panel,
    find,
    row,
    names: (role, within) => all(role, within).map(nameOf),
    entry: (name) => find('button', name, panel('palette')),
    /** Clicks rows of the hierarchy, with Ctrl held after the first. */
    async select(first, ...others) {
      await input.click(row(first));
      for (const name of others) await holding('Control', () => input.click(row(name)));
    },
    fill: (name, text, within) => input.fill(find('field', name, within), text),
    selected: () => session.selection.map((node) => node.attributes.get('id')?.value ?? node.tag),
    written: (id, name) => mounted.node(id).attributes.get(name)?.value,
    childrenOf: (id) => mounted.node(id).children.map((each) => each.attributes.get('id')?.value),
  };
}
