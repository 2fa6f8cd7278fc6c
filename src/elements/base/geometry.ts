import { IDENTITY, transformRect, translate } from '../../core/geometry/matrix.js';
import type { Rect } from '../../core/geometry/rect.js';
import { chainInLayer, isShown, sceneBounds } from '../../core/tree/ancestry.js';
import { WidgetNode } from '../../core/tree/node.js';
import { applyTransform } from '../../core/tree/posing.js';
import { inDrawOrder } from '../../core/tree/spatial-index.js';
import { FACES } from '../../core/values/dock.js';
import { CORE } from './declarations.js';
import { HudWidget } from './hud-widget.js';
import { elementOf } from './widget-core.js';

/** A dock in effect. */
export interface WidgetDock {
  readonly target: HudWidget;
  readonly face: (typeof FACES)[number];
  readonly padding: number;
}

/** Where a widget is drawn, and what put it there. Lengths are the scene's units. */
export interface WidgetGeometry {
  /** As its own `bounds`: before transforms and scrolling. */
  readonly bounds: Rect;
  /** What `x`, `y`, `%` and `anchor` refer to, measured as `bounds` is. */
  readonly frame: Rect;
  /** From its own units to the scene's, through every transform and all scrolling. */
  readonly matrix: DOMMatrix;
  /** The same for the space that its children lie in, which moves when it scrolls. */
  readonly contentMatrix: DOMMatrix;
  /** The upright rectangle that the masks round it and the stage leave for it to draw in. */
  readonly clip: Rect;
  readonly shown: boolean;
  readonly parent: HudWidget | null;
  /** From back to front, without popups. */
  readonly children: readonly HudWidget[];
  /** Whether it places its children, as a stack does, so that their own places are ignored. */
  readonly placesChildren: boolean;
  /** By its own face. A dock that is ignored is left out. */
  readonly docks: Partial<Record<WidgetDock['face'], WidgetDock>>;
}

function widgetOf(host: object): HudWidget {
  const element = host instanceof WidgetNode && elementOf(host);
  if (element instanceof HudWidget) return element;
  throw new TypeError('Every node on a stage belongs to a widget.');
}

function docksOf({ layout }: WidgetNode): WidgetGeometry['docks'] {
  const docks: WidgetGeometry['docks'] = {};
  layout.docks?.forEach((dock, own) => {
    if (!dock) return;
    const target = widgetOf(dock.target.host);
    docks[FACES[own]!] = { target, face: FACES[dock.face], padding: dock.padding };
  });
  return docks;
}

/** Measures a widget as it is now, for a tool or an effect. It is `null` outside a laid-out scene. */
export function geometryOf(widget: HudWidget): WidgetGeometry | null {
  const { bounds } = widget;
  const { node } = widget[CORE];
  const { parent, scene } = node;
  const viewport = scene?.pipeline.viewport;
  if (!viewport) return null;

  let [own, content] = [IDENTITY, IDENTITY];
  for (const link of chainInLayer(node).reverse()) {
    const { x = 0, y = 0 } = link.lift?.position ?? {};
    own = applyTransform(content, link, link.layout.x + x, link.layout.y + y);
    content = translate(own, -link.scroll.x, -link.scroll.y);
  }
  const frames = {
    parent: sceneBounds(parent ?? node),
    scene: sceneBounds(scene.root),
    viewport: viewport.visible,
    'safe-area': viewport.safeArea,
  };
  const { x: e, y: f } = viewport.visible;
  const scale = 1 / viewport.toPixels.a;
  return {
    bounds,
    frame: { ...frames[node.values.relativeTo] },
    matrix: DOMMatrix.fromMatrix(own),
    contentMatrix: DOMMatrix.fromMatrix(content),
    clip: transformRect({ ...IDENTITY, a: scale, d: scale, e, f }, node.pose.clip.bounds),
    shown: isShown(node),
    parent: parent ? widgetOf(parent) : null,
    // Listed on demand, or measuring the parent of each of many widgets would cost their square.
    get children() {
      return inDrawOrder(node).map(widgetOf);
    },
    placesChildren: node.layout.arranger.flows,
    docks: docksOf(node),
  };
}
