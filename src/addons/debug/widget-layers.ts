import type { Point } from '../../core/geometry/rect.js';
import type { ResolvedDock } from '../../core/layout/docks.js';
import { clamp } from '../../core/support/basics.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { StageRuntime } from '../../elements/runtime/stage-runtime.js';
import type { DebugTools } from '../../elements/stage/debug-hook.js';
import { pointOf, type Sketch } from './sketch.js';

const COLORS = {
  bounds: '#00c8ff',
  takes: '#00e676',
  observes: '#ffea00',
  docks: '#ff9100',
  focus: '#e07bff',
};
/** How many cells each side of a widget with a shape of its own is tested in. */
const SHAPE_CELLS = 40;

/** The widgets that show, and are not out of view. */
export function shownNodes({ pipeline }: StageRuntime): WidgetNode[] {
  const nodes: WidgetNode[] = [];
  const visit = (node: WidgetNode): void => {
    if (node.values.hidden) return;
    if (!node.isCulled) nodes.push(node);
    node.children.forEach(visit);
  };
  for (const { root } of pipeline.scenes.all) visit(root);
  return nodes;
}

export function drawBounds(sketch: Sketch, nodes: readonly WidgetNode[]): void {
  for (const node of nodes)
    sketch.within(node.pose.clip, () => sketch.outline(sketch.boxOf(node), COLORS.bounds));
}

/** Only the widget knows its shape, so it is asked about each cell, as the hit test would ask. */
function sampledShape(node: WidgetNode): Path2D {
  const [width, height] = [node.box.width / SHAPE_CELLS, node.box.height / SHAPE_CELLS];
  const cells = new Path2D();
  for (let row = 0; row < SHAPE_CELLS; row++) {
    for (let column = 0; column < SHAPE_CELLS; column++) {
      const middle = { x: (column + 0.5) * width, y: (row + 0.5) * height };
      if (node.client.containsPoint(middle))
        cells.rect(column * width, row * height, width, height);
    }
  }
  const path = new Path2D();
  path.addPath(cells, node.pose.matrix);
  return path;
}

function touchShape(sketch: Sketch, node: WidgetNode, tools: DebugTools): Path2D {
  const { box, look, pose, client } = node;
  if ((client as { box?: { isShaped: boolean } }).box?.isShaped) return sampledShape(node);
  return sketch.shape(box, pose.matrix, tools.cornerRadius(look.radius, box));
}

export function drawTouchAreas(
  sketch: Sketch,
  nodes: readonly WidgetNode[],
  { input }: StageRuntime,
  tools: DebugTools,
): void {
  for (const node of nodes) {
    const policy = node.client.pressPolicy;
    const player = node.scene!.values.player ?? input.held.playerOf('keyboard');
    if (policy === 'ignore' || !tools.isReachable(node, player)) continue;
    if (node.scene!.root.pose.opacity <= 0 || node.lift?.isHittable === false) continue;
    const color = policy === 'take' ? COLORS.takes : COLORS.observes;
    sketch.within(node.pose.clip, () => sketch.fill(touchShape(sketch, node, tools), color, 0.25));
  }
}

/** The ends of a face, as fractions of a box. Faces go left, top, right, bottom. */
function faceOf(node: WidgetNode, face: number): [Point, Point] {
  const side = face > 1 ? 1 : 0;
  return face % 2 === 0
    ? [pointOf(node, side, 0), pointOf(node, side, 1)]
    : [pointOf(node, 0, side), pointOf(node, 1, side)];
}

function nearestOn([start, end]: [Point, Point], to: Point): Point {
  const [x, y] = [end.x - start.x, end.y - start.y];
  const along = ((to.x - start.x) * x + (to.y - start.y) * y) / (x * x + y * y) || 0;
  const share = clamp(along, 0, 1);
  return { x: start.x + x * share, y: start.y + y * share };
}

function middleOf([start, end]: [Point, Point]): Point {
  return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
}

function drawDock(sketch: Sketch, node: WidgetNode, face: number, dock: ResolvedDock): void {
  const own = faceOf(node, face);
  const target = faceOf(dock.target.host as unknown as WidgetNode, dock.face);
  const from = middleOf(own);
  // A perpendicular face gives its midpoint.
  const to = dock.face % 2 === face % 2 ? nearestOn(target, from) : middleOf(target);
  sketch.line(...own, COLORS.docks);
  sketch.line(from, to, COLORS.docks);
  sketch.dot(to, COLORS.docks);
}

export function drawDocks(sketch: Sketch, nodes: readonly WidgetNode[]): void {
  for (const node of nodes) {
    node.layout.docks?.forEach((dock, face) => {
      if (dock) sketch.within(node.pose.clip, () => drawDock(sketch, node, face, dock));
    });
  }
}

function nameOf({ client }: WidgetNode): string {
  const { localName, id } = (client as unknown as { element: Element }).element;
  return localName.replace(/^hud-/, '') + (id && `#${id}`);
}

/** Each player's focused widget, the widgets round it out to its scene, and their names. */
export function drawFocusChains(sketch: Sketch, { input }: StageRuntime): void {
  const { director } = input.focusing;
  const { players } = director;
  for (const player of players) {
    const focused = director.focusOf(player);
    if (!focused) continue;
    const names: string[] = [];
    for (let link: WidgetNode | undefined = focused; link; link = link.parent) {
      sketch.outline(sketch.boxOf(link), COLORS.focus, link === focused ? 4 : 2);
      names.unshift(nameOf(link));
    }
    const owner = players.length > 1 ? `player ${player}: ` : '';
    sketch.tag(owner + names.join(' > '), pointOf(focused, 0, 0), COLORS.focus);
  }
}
