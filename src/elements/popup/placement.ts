import {
  computePosition,
  flip,
  offset,
  type Placement,
  type Platform,
  shift,
  size,
} from '@floating-ui/dom';
import type { Point, Rect, Size } from '../../core/geometry/rect.js';

/** How a popup would like to lie against its anchor. */
export interface PlacementRules {
  /** The first that fits is used, or else the one that fits best. */
  readonly placements: readonly Placement[];
  /** How far it stands off its anchor. */
  readonly gap: number;
  /** How far it starts before its anchor does, along their common side. */
  readonly overhang?: number;
  /** It shortens down to this height before it covers its anchor. By default it never does. */
  readonly shortest?: number;
}

/** All in the scenes' units. */
export interface PlacementRequest extends PlacementRules {
  readonly anchor: Rect;
  readonly size: Size;
  readonly bounds: Rect;
  readonly rtl: boolean;
}

export interface Placed extends Point {
  readonly height: number;
}

/** Places a popup with Floating UI, on a platform that has only rectangles and no DOM. */
export async function place(request: PlacementRequest): Promise<Placed> {
  const { anchor, bounds, rtl, placements, gap, overhang = 0, shortest } = request;
  const { width } = request.size;
  let { height } = request.size;
  // Whatever is left out here would be filled in from the DOM's platform.
  const platform = {
    getElementRects: () => ({ reference: anchor, floating: { x: 0, y: 0, width, height } }),
    getClippingRect: () => bounds,
    getDimensions: () => ({ width, height }),
    convertOffsetParentRelativeRectToViewportRelativeRect: ({ rect }: { rect: Rect }) => rect,
    getOffsetParent: () => undefined,
    getDocumentElement: () => undefined,
    getClientRects: () => [],
    getScale: () => ({ x: 1, y: 1 }),
    isElement: () => true,
    isRTL: () => rtl,
  };
  const shorten = size({
    apply({ availableHeight }) {
      height = Math.min(height, Math.max(availableHeight, shortest ?? height));
    },
  });
  const nothing = {} as HTMLElement;
  const { x, y } = await computePosition(nothing, nothing, {
    platform: platform as unknown as Platform,
    placement: placements[0]!,
    middleware: [
      offset({ mainAxis: gap, alignmentAxis: -overhang }),
      flip({ fallbackPlacements: placements.slice(1), crossAxis: false }),
      shorten,
      shift({ crossAxis: true }),
    ],
  });
  return { x, y, height };
}
