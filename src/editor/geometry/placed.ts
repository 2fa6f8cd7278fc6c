import { geometryOf, HudWidget, type Point, type Rect, type WidgetGeometry } from '../../index.js';
import type { SceneNode } from '../document/scene-tree.js';
import type { Preview } from '../preview/preview.js';
import { pairOf, unitsOf } from './lengths.js';
import { backThrough, contains, cornersOf, type Face } from './plane.js';

/** A live widget, measured at one moment. */
export interface Measured extends WidgetGeometry {
  readonly widget: HudWidget;
}

/** An element of the file, with its live widget and the values that placed it at one moment. */
export interface Placed extends Measured {
  readonly node: SceneNode;
  readonly holder: Measured | undefined;
  /** The bounds of each dock's target. */
  readonly dockBounds: Partial<Record<Face, Rect>>;
  /** The values in effect, by attribute. */
  readonly values: Readonly<Record<string, unknown>>;
}

const PLACING = [
  ...['x', 'y', 'width', 'height', 'anchor', 'origin', 'aspect-ratio', 'grow', 'basis'],
  ...['min-width', 'min-height', 'max-width', 'max-height'],
  ...['dock-left', 'dock-top', 'dock-right', 'dock-bottom'],
  ...['translate-x', 'translate-y', 'rotation', 'scale', 'pivot'],
];

export function measure(element: Element | null | undefined): Measured | undefined {
  if (!(element instanceof HudWidget)) return undefined;
  const geometry = geometryOf(element);
  return geometry ? Object.assign(geometry, { widget: element }) : undefined;
}

/** Nothing for an element that is no widget, or that is in a template of which no copy shows. */
export function place(node: SceneNode, element: Element | undefined): Placed | undefined {
  const measured = measure(element);
  if (!measured) return undefined;
  const values = Object.fromEntries(PLACING.map((name) => [name, measured.widget.current(name)]));
  const docks = Object.entries(measured.docks);
  const dockBounds = Object.fromEntries(docks.map(([face, { target }]) => [face, target.bounds]));
  return { ...measured, node, values, dockBounds, holder: measure(measured.parent) };
}

/** The live widget that holds what is put in a node, or at the top of the file. */
export function holderOf(preview: Preview, parent: SceneNode | undefined): Measured | undefined {
  if (!parent) return measure(preview.scene);
  const own = measure(preview.elementOf(parent.key));
  if (own) return own;
  if (parent.tag !== 'template') return holderOf(preview, parent.parent);
  const copies = parent.children.map(({ key }) => measure(preview.elementOf(key)));
  return measure(copies.find(Boolean)?.parent);
}

/** From the units of its children's `bounds` to the scene's. */
export function spaceIn({ contentMatrix, bounds }: Measured): DOMMatrix {
  return contentMatrix.translate(-bounds.x, -bounds.y);
}

/** From the units of a widget's `bounds` to the scene's. */
export function spaceAround({ holder }: Placed): DOMMatrix {
  return holder ? spaceIn(holder) : new DOMMatrix();
}

/** Its corners in the scene's units, or in whatever a matrix makes of those. */
export function outlineOf({ bounds, matrix }: Measured, toView?: DOMMatrix): Point[] {
  return cornersOf(bounds, toView ? toView.multiply(matrix) : matrix);
}

/** Whether a point of the scene is in its box. */
export function covers({ matrix, bounds }: Measured, point: Point): boolean {
  return contains({ ...bounds, x: 0, y: 0 }, backThrough(matrix, point));
}

export function pivotOf({ values }: Placed): Point {
  return pairOf(values.pivot);
}

/** What `translate-x` and `translate-y` come to at a size. */
export function translationOf({ values, bounds }: Placed, size = bounds): Point {
  return {
    x: unitsOf(values['translate-x'], size.width) ?? 0,
    y: unitsOf(values['translate-y'], size.height) ?? 0,
  };
}

export function isInside(inner: HudWidget, outer: HudWidget): boolean {
  let link: HudWidget | null | undefined = inner;
  while (link && link !== outer) link = geometryOf(link)?.parent;
  return !!link;
}
