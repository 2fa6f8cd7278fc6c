import { NO_EDGES } from '../../../src/core/geometry/rect.js';
import { gridArranger } from '../../../src/core/layout/grid.js';
import { LayoutNode } from '../../../src/core/layout/layout-node.js';
import { SceneLayout } from '../../../src/core/layout/scene-layout.js';
import { stackArranger } from '../../../src/core/layout/stack.js';

const ARRANGERS = { stack: stackArranger, grid: gridArranger };

const DEFAULTS = {
  ...{ x: 0, y: 0, width: 'auto', height: 'auto', relativeTo: 'parent', anchor: 'top-left' },
  ...{ minWidth: 'auto', minHeight: 'auto', maxWidth: 'auto', maxHeight: 'auto', hidden: false },
  ...{ grow: 0, shrink: 0, basis: 'auto', alignSelf: 'auto', direction: 'column', wrap: false },
  ...{ justifyContent: 'normal', alignContent: 'normal', alignItems: 'normal' },
  ...{ justifyItems: 'normal', autoFlow: 'row' },
};

const CONTENT_PROPERTIES = new Set([
  ...['words', 'rtl', 'scrolls', 'lookPadding', 'direction', 'wrap', 'gap', 'padding', 'columns'],
  ...['rows', 'autoColumns', 'autoRows', 'autoFlow', 'justifyContent', 'justifyItems'],
  ...['alignContent', 'alignItems'],
]);

export const LINE_HEIGHT = 10;

/** The size of words of the given widths, wrapped as a browser wraps them. */
export function measureWords(words, maxWidth) {
  const lines = [];
  for (const word of words) {
    if (lines.length > 0 && lines.at(-1) + word <= maxWidth + 0.01) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return { width: Math.max(0, ...lines), height: lines.length * LINE_HEIGHT };
}

/**
 * A host for one layout node. A spec holds parsed property values and, besides them, `id`, `kind`
 * (`stack` or `grid`), `children`, `words` (the widths of wrapping content), `rtl`, `scrolls` (the
 * axes) and `lookPadding`.
 */
class FakeWidget {
  children = [];
  measures = 0;
  boxChanges = [];
  extentChanges = 0;

  constructor(scene, { children = [], ...spec }) {
    this.scene = scene;
    this.own = Object.assign(Object.create(DEFAULTS), spec);
    this.node = new LayoutNode(this);
    if (spec.kind) this.node.arranger = ARRANGERS[spec.kind];
    if (spec.id) scene.ids.set(spec.id, this);
    this.setChildren(children.map((child) => new FakeWidget(scene, child)));
  }

  get values() {
    this.scene.touched.add(this);
    return this.own;
  }

  get padding() {
    return this.own.lookPadding ?? NO_EDGES;
  }

  get rtl() {
    return this.own.rtl ?? this.parent?.rtl ?? false;
  }

  get scrollsX() {
    return this.own.scrolls?.includes('x') ?? false;
  }

  get scrollsY() {
    return this.own.scrolls?.includes('y') ?? false;
  }

  /** `[x, y, width, height]` in the scene. */
  get box() {
    const [x, y] = this.parent?.box ?? [0, 0];
    return [x + this.node.x, y + this.node.y, this.node.width, this.node.height];
  }

  /** The spec that would build this widget as it now is. */
  get spec() {
    return { ...this.own, children: this.children.map((child) => child.spec) };
  }

  get descendants() {
    return this.children.flatMap((child) => [child, ...child.descendants]);
  }

  isSet(name) {
    return Object.hasOwn(this.own, name);
  }

  measure(maxWidth) {
    this.measures++;
    return measureWords(this.own.words ?? [], maxWidth);
  }

  findDockTarget(id) {
    return this.scene.ids.get(id)?.node;
  }

  boxChanged(resized) {
    this.boxChanges.push(resized);
  }

  extentChanged() {
    this.extentChanges++;
  }

  describe() {
    return `<${this.own.id ?? 'widget'}>`;
  }

  report({ code, message }) {
    const text = `${code} ${this.describe()}: ${message}`;
    if (!this.scene.errors.includes(text)) this.scene.errors.push(text);
  }

  /** Changes properties; `undefined` unsets one. */
  set(changes) {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) delete this.own[name];
      else this.own[name] = value;
      if (CONTENT_PROPERTIES.has(name)) this.node.invalidateContent();
      else this.node.invalidatePlace();
    }
  }

  setChildren(children) {
    this.children = children;
    for (const child of children) child.parent = this;
    this.node.setChildren(children.map((child) => child.node));
  }

  append(spec) {
    const child = new FakeWidget(this.scene, spec);
    this.setChildren([...this.children, child]);
    this.scene.layout.idsChanged();
    return child;
  }

  remove() {
    this.parent.setChildren(this.parent.children.filter((child) => child !== this));
    for (const gone of [this, ...this.descendants]) this.scene.ids.delete(gone.own.id);
    this.scene.layout.idsChanged();
  }
}

export class FakeScene {
  ids = new Map();
  errors = [];
  /** The widgets whose values the last run read. */
  touched = new Set();

  /** Builds a scene of 800×600 and lays it out. */
  constructor(children, frames = {}) {
    this.root = new FakeWidget(this, { children });
    this.layout = new SceneLayout(this.root.node);
    this.setFrames(frames);
    this.run();
  }

  setFrames({ sceneSize = { width: 800, height: 600 }, ...frames }) {
    const whole = { x: 0, y: 0, ...sceneSize };
    this.frames = { sceneSize, visible: whole, safeArea: whole, ...frames };
    this.layout.setFrames(this.frames);
  }

  run() {
    this.touched.clear();
    return this.layout.run();
  }

  get(id) {
    return this.ids.get(id);
  }

  box(id) {
    return this.get(id).box;
  }
}
