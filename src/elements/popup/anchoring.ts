import { missingCode } from '../../browser/missing-code.js';
import { inContext } from '../../core/errors.js';
import { scaling, transformRect } from '../../core/geometry/matrix.js';
import {
  inflate,
  intersection,
  overlaps,
  type Point,
  type Rect,
} from '../../core/geometry/rect.js';
import { clamp } from '../../core/support/basics.js';
import { closest } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { type AutoLength, resolveSize } from '../../core/values/length.js';
import { trackLoad } from '../base/loads.js';
import type * as Placer from './placement.js';
import type { Popup } from './popup.js';

/** The room that a popup leaves at the stage's sides. */
const STAGE_MARGIN = 4;

let placer: typeof Placer | undefined;

function isInSight({ pose, box }: WidgetNode): boolean {
  return overlaps(transformRect(pose.matrix, box), pose.clip.bounds);
}

function isUnplaced({ lift }: WidgetNode): boolean {
  return !!lift && !lift.position;
}

export interface Anchor extends Placer.PlacementRules {
  readonly node: WidgetNode;
  /** A part of the node, in its own units. All of it by default. */
  readonly part?: Rect | undefined;
  /** Whether the popup is at least as wide as its anchor. */
  readonly matchesWidth?: boolean;
}

/** Keeps an open popup against a widget and on the stage. Make a new one for each opening. */
export class Anchoring {
  /** What was last sent to be placed. */
  #asked = '';
  /** From the anchor's corner to the popup's. */
  #offset: Point | undefined;
  /** Present while it has been shortened to fit. */
  #height: number | undefined;

  constructor(
    private readonly popup: Popup,
    private readonly anchor: Anchor,
    private readonly signal: AbortSignal,
  ) {}

  /** Call in each update. Returns false once a mask or the stage's side hides the anchor. */
  follow(): boolean {
    const { popup } = this;
    const { node, part = node.box, matchesWidth, ...rules } = this.anchor;
    const { viewport } = node.scene!.pipeline;
    if (!viewport || closest(node, isUnplaced)) return true;
    if (!isInSight(node)) return false;

    const pixels = transformRect(node.pose.matrix, part);
    const { a: scale, e: left, f: top } = viewport.toPixels;
    const toUnits = scaling(1 / scale, -left / scale, -top / scale);
    const anchor = transformRect(toUnits, pixels);
    const scene = { x: 0, y: 0, ...viewport.sceneSize };
    const bounds = inflate(intersection(viewport.safeArea, scene), -STAGE_MARGIN);
    const { layout, rtl } = popup.core.node;
    const widest = Math.min(this.#written('maxWidth', scene.width) ?? Infinity, bounds.width);
    const tallest = Math.min(this.#written('maxHeight', scene.height) ?? Infinity, bounds.height);
    popup.hold('maxWidth', Math.max(0, widest));
    popup.hold('maxHeight', clamp(this.#height ?? tallest, 0, tallest));
    if (matchesWidth) popup.hold('minWidth', Math.min(anchor.width, widest));
    // Its size is not final. The update has another pass to come.
    if (node.scene!.layout.isDirty) return true;

    // Floating UI answers later, so meanwhile it keeps its place against the anchor.
    if (this.#offset) {
      popup.moveTo({
        x: clamp(anchor.x + this.#offset.x, bounds.x, bounds.x + bounds.width - layout.width),
        y: clamp(anchor.y + this.#offset.y, bounds.y, bounds.y + bounds.height - layout.height),
      });
    }
    const wanted = this.#written('height', scene.height) ?? layout.extent.height;
    const size = {
      width: layout.width,
      height: Math.min(Math.max(wanted, layout.height), tallest),
    };
    const request = { ...rules, anchor, size, bounds, rtl };
    const asked = JSON.stringify(request);
    if (asked !== this.#asked) {
      this.#asked = asked;
      trackLoad(popup.core.element, this.#place(request, asked));
    }
    return true;
  }

  /** What the author gave one of the popup's sizes. */
  #written(name: string, whole: number): number | undefined {
    return resolveSize(this.popup.core.values.rest(name) as AutoLength, whole);
  }

  async #place(request: Placer.PlacementRequest, asked: string): Promise<void> {
    const { popup, signal } = this;
    try {
      placer ??= await import('./placement.js').catch(missingCode('it'));
      const { x, y, height } = await placer.place(request);
      if (signal.aborted || asked !== this.#asked) return;
      this.#offset = { x: x - request.anchor.x, y: y - request.anchor.y };
      this.#height = height < request.size.height ? height : undefined;
      popup.moveTo({ x, y });
      // The next update gives it that height, before anything is drawn.
      const { node } = popup.core;
      if (height !== node.layout.height) node.invalidate('place');
    } catch (thrown) {
      popup.core.report(inContext('placing a popup', thrown));
      popup.close();
    }
  }
}
