import { mouse } from '../../src/addons/testing/index.js';
import { measure, outlineOf } from '../../src/editor/geometry/placed.js';
import { handsOn, middleOf } from './hands.js';
import { mountEditor, settle } from './support.js';

/** An editor on a small scene at 100%, with ways to point at it in the scene's units. */
export async function mountViewport(source, properties) {
  const mounted = await mountEditor(source, { resolution: '640x400', ...properties });
  const { editor, session, preview, node, live } = mounted;
  const { panel: viewport, press, find: control } = handsOn(editor, 'hud-editor-viewport');
  const find = (selector) => viewport.shadowRoot.querySelector(selector);
  const settled = async (work) => {
    await work;
    await settle(editor);
  };
  const at = (x, y) => preview.stage.toClient(x, y);
  const client = (place) => (Array.isArray(place) ? at(...place) : place);
  await settled(session.commands.run('view.actual'));
  return {
    ...mounted,
    viewport,
    find,
    at,
    middleOf,
    /** Places are `[x, y]` in units, or points of the page. */
    click: (place, options) => settled(mouse.click(client(place), options)),
    drag: (from, to) => settled(mouse.drag(client(from), client(to), { steps: 2 })),
    async hold(from, to) {
      await mouse.move(client(from));
      await mouse.down();
      await settled(mouse.move(client(to), { steps: 2 }));
    },
    release: () => settled(mouse.up()),
    press,
    select(...ids) {
      viewport.focus();
      return settled(session.select(ids.map((id) => node(id).key)));
    },
    button: (name) => middleOf(control(name)),
    selected: () => session.selection.map(({ attributes }) => attributes.get('id').value),
    written: (id) =>
      Object.fromEntries([...node(id).attributes].map(([name, { value }]) => [name, value])),
    corners: (id) => outlineOf(measure(live(id))),
  };
}
