import { isUpright } from '../geometry/matrix.js';
import { inflate, intersection, type Rect, union } from '../geometry/rect.js';
import type { DrawCommand } from '../paint/commands.js';
import { cornerRadius } from '../paint/corners.js';
import { DrawItem, NO_COMMANDS } from '../paint/draw-item.js';
import { Painter } from '../paint/painter.js';
import type { Look } from '../skin/look.js';
import { isShown } from './ancestry.js';
import type { WidgetNode } from './node.js';
import { presentFrame, startPainting } from './playback.js';

/** One ring, with its outline on both sides so that it shows on any background. */
function paintRing(painter: Painter, rect: Rect, radius: number, look: Look): void {
  const { outline, border } = look;
  if (outline && border) {
    const width = border.top + 2 * outline.width;
    const edge = { top: width, right: width, bottom: width, left: width, color: outline.color };
    const around = {
      ...look,
      background: undefined,
      image: undefined,
      shadow: undefined,
      border: edge,
    };
    painter.box(inflate(rect, outline.width), { ...around, radius: radius + outline.width });
  }
  painter.box(rect, { ...look, radius });
}

/** A ring is drawn inside any side of its widget that lies against a mask, or it would not show. */
function keepInView(ring: Rect, { pose: { matrix, clip }, box }: WidgetNode, inside: number): Rect {
  if (!clip.outer || !isUpright(matrix)) return ring;
  const { x, y, width, height } = clip.bounds;
  const scale = matrix.a;
  const view = {
    x: (x - matrix.e) / scale,
    y: (y - matrix.f) / scale,
    width: width / scale,
    height: height / scale,
  };
  return intersection(ring, inflate(union(view, box), -inside));
}

/** A ring for each player whose focus this is, one outside the other. */
function paintFocusRings(painter: Painter, node: WidgetNode): void {
  const corner = cornerRadius(node.look.radius, painter.bounds);
  let reach = 0;
  for (const player of node.states.filter((state) => /^player-\d+$/.test(state)).sort()) {
    const look = node.client.skin.look({ styles: ['focus-ring'], states: [player] });
    reach += look.padding.top;
    const ring = keepInView(inflate(painter.bounds, reach), node, reach - look.padding.top);
    paintRing(painter, ring, corner + reach, look);
  }
}

/** Gives an item its commands. An item that few widgets have exists only while it has some. */
function fill(
  node: WidgetNode,
  item: DrawItem | undefined,
  commands: readonly DrawCommand[],
): DrawItem | undefined {
  const scene = node.scene!;
  const isNeeded = item === node.item || commands.length > 0;
  if (isNeeded !== !!item) scene.orderChanged();
  if (!isNeeded) return undefined;
  const filled = item ?? new DrawItem();
  if (commands.length + filled.commands.length > 0) scene.pipeline.display.touch(filled);
  // A copy holds no spare capacity, which adds up over thousands of widgets.
  filled.commands = commands.length > 0 ? commands.slice() : NO_COMMANDS;
  filled.pose = node.pose;
  return filled;
}

function record(node: WidgetNode, draw: (painter: Painter) => void): readonly DrawCommand[] {
  const painter = new Painter(
    node.box,
    node.look,
    (sprite) => presentFrame(node, sprite),
    node.client,
  );
  draw(painter);
  return painter.commands;
}

/** The paint phase, for one node. Returns whether the widget was asked to paint. */
export function repaint(node: WidgetNode): boolean {
  const { client } = node;
  let own = NO_COMMANDS;
  let over = NO_COMMANDS;
  let rings = NO_COMMANDS;
  node.isCulled ||= !isShown(node);
  startPainting(node);
  if (!node.isCulled && !client.skin.isPending) {
    own = record(node, (painter) => {
      painter.box(painter.bounds, node.look);
      client.paint(painter);
    });
    if (client.paintsOver) over = record(node, (painter) => client.paintOver(painter));
    if (node.states.includes('focused')) rings = record(node, (to) => paintFocusRings(to, node));
  }
  fill(node, node.item, own);
  node.overlay = fill(node, node.overlay, over);
  node.focusRing = fill(node, node.focusRing, rings);
  return !node.isCulled;
}
