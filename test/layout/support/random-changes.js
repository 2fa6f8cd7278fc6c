import fc from 'fast-check';
import { percent, size, sparse, words } from './random-trees.js';

const { constantFrom: oneOf } = fc;
const WIDGET_COUNT = 8;

const index = fc.nat(WIDGET_COUNT - 1);
const offset = fc.oneof(fc.integer({ min: -20, max: 200 }), percent);
const point = oneOf('top-left', 'center', 'bottom-right', '0.25 1');
const target = fc.oneof(
  index.map((id) => `w${id}`),
  index.map((id) => `w${id}`),
  oneOf('parent', 'parent', 'scene'),
);
const dock = fc
  .tuple(target, oneOf('left', 'top', 'right', 'bottom'), oneOf(0, 5, -8))
  .map(([id, face, padding]) => `${id}.${face} ${padding}`);

const PROPERTIES = {
  ...{ x: offset, y: offset, width: size, height: size, anchor: point, origin: point },
  ...{ minWidth: size, maxWidth: size, minHeight: size, maxHeight: size },
  ...{ dockLeft: dock, dockTop: dock, dockRight: dock, dockBottom: dock },
  relativeTo: oneOf('scene', 'safe-area'),
  aspectRatio: oneOf(1, 2),
  hidden: oneOf(true),
  words,
  grow: oneOf(1),
  shrink: oneOf(1),
  margin: oneOf('4', '0 auto'),
  direction: oneOf('row'),
  wrap: oneOf(true),
  gap: oneOf(6),
  columns: oneOf('1fr auto', 'repeat(auto-fill, 50)'),
  alignItems: oneOf('center'),
  lookPadding: oneOf({ top: 1, right: 2, bottom: 3, left: 4 }),
  scrolls: oneOf('x', 'y'),
};

const widget = fc
  .tuple(sparse(8, PROPERTIES), sparse(2, { words, kind: oneOf('stack', 'stack', 'grid') }))
  .map((parts) => Object.assign({}, ...parts));

/** The children of a scene: widgets `w0`, `w1`, … of every kind, nested and docked at random. */
export const randomScene = fc
  .array(fc.tuple(widget, index), { minLength: WIDGET_COUNT, maxLength: WIDGET_COUNT })
  .map((entries) => {
    const specs = entries.map(([spec], id) => ({ ...spec, id: `w${id}`, children: [] }));
    const top = [];
    entries.forEach(([, parent], id) =>
      (parent < id ? specs[parent].children : top).push(specs[id]),
    );
    return top;
  });

const assignment = fc.oneof(
  ...Object.entries(PROPERTIES).map(([name, value]) =>
    fc.record({ [name]: fc.option(value, { nil: undefined, freq: 3 }) }, { noNullPrototype: true }),
  ),
);

export const randomChange = fc.oneof(
  { weight: 6, arbitrary: fc.record({ id: index, set: assignment }) },
  { weight: 3, arbitrary: fc.record({ id: index, set: fc.record({ words }) }) },
  { weight: 2, arbitrary: fc.record({ id: index, moveTo: index, isOldFirst: fc.boolean() }) },
  { weight: 1, arbitrary: fc.record({ id: index, removeOrAdd: widget }) },
  { weight: 1, arbitrary: fc.record({ sceneWidth: oneOf(100, 400, 900) }) },
);

function move(widget, parent, isOldFirst) {
  const old = widget.parent;
  const without = (owner) => owner.children.filter((child) => child !== widget);
  if (isOldFirst) old.setChildren(without(old));
  parent.setChildren([widget, ...without(parent)]);
  if (!isOldFirst && old !== parent) old.setChildren(without(old));
}

export function applyChange(scene, { id, set, moveTo, isOldFirst, removeOrAdd, sceneWidth }) {
  const widget = scene.get(`w${id}`);
  if (sceneWidth) {
    const safeArea = { x: 7, y: 9, width: sceneWidth - 20, height: 200 };
    scene.setFrames({ sceneSize: { width: sceneWidth, height: sceneWidth / 2 }, safeArea });
  } else if (removeOrAdd) {
    if (widget) widget.remove();
    else scene.root.append({ ...removeOrAdd, id: `w${id}` });
  } else if (set) {
    widget?.set(set);
  } else if (widget) {
    const parent = scene.get(`w${moveTo}`);
    const isPossible = parent && parent !== widget && !widget.descendants.includes(parent);
    move(widget, isPossible ? parent : scene.root, isOldFirst);
  }
}
