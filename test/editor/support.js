import '../../src/editor/index.js';

const mounted = [];

afterEach(() => {
  for (const editor of mounted.splice(0)) editor.remove();
  // Or the next editor would recover this one's unsaved work.
  for (const key of Object.keys(localStorage))
    if (key.startsWith('hudlit:editor:')) localStorage.removeItem(key);
});

/** An editor that fills the window, open on some markup. */
export async function mountEditor(source, properties = {}) {
  const editor = Object.assign(document.createElement('hud-editor'), { source }, properties);
  Object.assign(editor.style, { position: 'fixed', inset: '0' });
  document.body.append(editor);
  mounted.push(editor);
  const { session, preview } = editor.workbench;
  const nodes = () => [...session.scene.tree.nodes.values()];
  const node = (id) => nodes().find(({ attributes }) => attributes.get('id')?.value === id);
  await settle(editor);
  return { editor, session, preview, node, live: (id) => preview.elementOf(node(id).key) };
}

/** Every element inside, through shadow roots, but for those of the preview. */
export function elementsOf(root) {
  const children = [...(root.shadowRoot?.children ?? []), ...root.children];
  return children.flatMap((child) =>
    child.localName === 'hud-stage' ? [] : [child, ...elementsOf(child)],
  );
}

/** Waits for the preview and for every panel. */
export async function settle(editor) {
  do {
    await editor.updateComplete;
    await editor.workbench.preview.stage.settled;
    await Promise.all(elementsOf(editor).map((element) => element.updateComplete));
  } while (elementsOf(editor).some((element) => element.isUpdatePending));
}
