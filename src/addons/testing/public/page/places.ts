import type { Point } from '../../../../core/geometry/rect.js';
import type { WidgetNode } from '../../../../core/tree/node.js';
import type { WidgetCore } from '../../../../elements/base/widget-core.js';
import type { Masks } from './masks.js';
import type { Subject } from './stages.js';

/** The stage's widgets that are not hidden, by their elements. */
export type ShownWidgets = Map<Element, WidgetNode>;

export async function shownWidgets({ stage }: Subject): Promise<ShownWidgets> {
  await stage.settled;
  const { scenes, popups } = stage.services.runtime.pipeline;
  const shown: ShownWidgets = new Map();
  function visit(node: WidgetNode): void {
    if (node.values.hidden) return;
    shown.set((node.client as unknown as Pick<WidgetCore, 'element'>).element, node);
    node.children.forEach(visit);
  }
  for (const node of [...scenes.all.map((scene) => scene.root), ...popups]) visit(node);
  return shown;
}

export function findElement(input: { subject: Subject; selector: string }): Element {
  const element = input.subject.stage.querySelector(input.selector);
  if (!element) throw new Error(`Nothing in the stage matches "${input.selector}".`);
  return element;
}

interface Search {
  subject: Subject;
  widgets: ShownWidgets;
  masks: Masks;
  element: Element;
}

/** The middle of a widget as it is drawn, in the stage's units. */
export function middleOf({ subject, widgets, masks, element }: Search): Point {
  // A locator may find a part of a widget's shadow, such as a text input's field.
  const root = element.getRootNode();
  const isPart = root instanceof ShadowRoot && !element.localName.includes('-');
  const widget = isPart ? root.host : element;
  const name = `<${widget.localName}${widget.id && ` id="${widget.id}"`}>`;
  const node = widgets.get(widget);
  if (!node) throw new Error(`${name} is hidden, or is not a widget of this stage.`);

  const { box, pose } = node;
  const middle = { x: box.width / 2, y: box.height / 2 };
  const pixel = DOMMatrix.fromMatrix(pose.matrix).transformPoint(middle);
  if (!masks.allPass(pose.clip, pixel)) {
    throw new Error(`The middle of ${name} is masked, scrolled away or off the stage.`);
  }
  const { toPixels } = subject.stage.services.runtime.pipeline.viewport!;
  const { x, y } = DOMMatrix.fromMatrix(toPixels).inverse().transformPoint(pixel);
  return { x, y };
}

interface Place {
  subject: Subject;
  point: Point;
}

export function toViewport({ subject, point }: Place): Point {
  const { x, y } = subject.stage.toClient(point.x, point.y);
  if (x >= 0 && y >= 0 && x < innerWidth && y < innerHeight) return { x, y };
  throw new RangeError(
    `The point ${point.x}, ${point.y} is outside the ${innerWidth}×${innerHeight} viewport, where the mouse cannot go.`,
  );
}

/** Where the mouse is least in the way. */
export function farCorner(): Point {
  return { x: innerWidth - 1, y: innerHeight - 1 };
}

export async function colorAt({ subject: { stage }, point }: Place): Promise<number[]> {
  await stage.settled;
  const { data, width, height } = await stage.snapshot();
  const toPixels = stage.services.runtime.pipeline.viewport?.toPixels;
  const { x, y } = DOMMatrix.fromMatrix(toPixels).transformPoint(point);
  if (!(x >= 0 && y >= 0 && x < width && y < height)) {
    throw new RangeError(`The point ${point.x}, ${point.y} is off the stage.`);
  }
  const start = (Math.floor(y) * width + Math.floor(x)) * 4;
  return Array.from(data.subarray(start, start + 4));
}
