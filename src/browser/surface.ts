import { IDENTITY, type Matrix } from '../core/geometry/matrix.js';
import { type Edges, NO_EDGES, type Size } from '../core/geometry/rect.js';
import type { ViewportRequest } from '../core/geometry/viewport.js';
import { flatContains } from './dom.js';

export type SurfaceMetrics = Pick<ViewportRequest, 'size' | 'pixels' | 'pixelRatio' | 'safeInsets'>;

/** How far apart the markers are, in CSS pixels. The stage's style sheet places them. */
export const MARKER_SPAN = 1000;
/** Browsers refuse larger canvases, so a larger stage is drawn at a lower pixel ratio. */
const LONGEST_SIDE = 16_384;

function part(className: string): HTMLElement {
  return Object.assign(document.createElement('div'), { className });
}

function createCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { ariaHidden: 'true' });
}

/** The stage's place in the page: its canvas, its size in device pixels, and its transform. */
export class Surface {
  canvas = createCanvas();
  /** Holds the scenes' boxes. */
  readonly boxes = part('boxes');
  readonly frame = part('frame');
  /** Gives a stage without a height its aspect. The stage's own `style` is its author's. */
  readonly strut = part('strut');
  readonly #markers = [part('marker'), part('marker x'), part('marker y')];
  readonly #safeArea = part('safe-area');
  /** The canvas's exact size in device pixels, where the browser tells it. */
  #devicePixels: Size | undefined;
  #observer: ResizeObserver | undefined;

  constructor(private readonly stage: HTMLElement) {
    // Until the first frame has placed the boxes, the browser need not lay them out.
    this.boxes.hidden = true;
    this.boxes.append(document.createElement('slot'));
    this.frame.append(this.canvas, this.boxes, ...this.#markers, this.#safeArea);
  }

  /** Calls `onChange` when the size or the pixel ratio may have changed, until `signal` aborts. */
  watch(onChange: () => void, signal: AbortSignal): void {
    const observer = new ResizeObserver((entries) => {
      const own = entries.find((entry) => entry.target === this.canvas);
      const [box] =
        (own as Partial<ResizeObserverEntry> | undefined)?.devicePixelContentBoxSize ?? [];
      if (box) this.#devicePixels = { width: box.inlineSize, height: box.blockSize };
      onChange();
    });
    observer.observe(this.frame);
    observer.observe(this.#safeArea, { box: 'border-box' });
    this.#observer = observer;
    this.#observeCanvas();
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#observer = undefined;
    });

    const watchRatio = (): void => {
      const onRatio = (): void => {
        watchRatio();
        onChange();
      };
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener('change', onRatio, { once: true, signal });
    };
    watchRatio();
  }

  /** The observer tells nothing of a size that comes and goes within a frame, unless it starts again. */
  observeAfresh(): void {
    this.#observer?.unobserve(this.frame);
    this.#observer?.observe(this.frame);
  }

  replaceCanvas(): void {
    const old = this.canvas;
    this.canvas = createCanvas();
    old.replaceWith(this.canvas);
    this.#observer?.unobserve(old);
    this.#observeCanvas();
  }

  measure(): SurfaceMetrics {
    const style = getComputedStyle(this.frame);
    const isShown = this.frame.offsetParent !== null;
    const size = {
      width: isShown ? parseFloat(style.width) || 0 : 0,
      height: isShown ? parseFloat(style.height) || 0 : 0,
    };
    const wanted =
      devicePixelRatio * ((this.frame as { currentCSSZoom?: number }).currentCSSZoom ?? 1);
    const pixelRatio = Math.min(wanted, LONGEST_SIDE / Math.max(size.width, size.height));
    // The observer's answer depends on where the edges fall, but it may be from before a change.
    const pixelsOf = (side: keyof Size): number => {
      const exact = this.#devicePixels?.[side] ?? NaN;
      const estimate = size[side] * pixelRatio;
      return Math.abs(exact - estimate) < 1 ? exact : Math.round(estimate);
    };
    const pixels = { width: pixelsOf('width'), height: pixelsOf('height') };
    return { size, pixels, pixelRatio, safeInsets: this.#safeInsets() };
  }

  /** From the stage's CSS pixels to the page's viewport, through any CSS transform or zoom. */
  toClient(): Matrix {
    const [origin, alongX, alongY] = this.#markers.map((marker) => marker.getBoundingClientRect());
    if (!origin || !alongX || !alongY) return IDENTITY;
    return {
      a: (alongX.x - origin.x) / MARKER_SPAN,
      b: (alongX.y - origin.y) / MARKER_SPAN,
      c: (alongY.x - origin.x) / MARKER_SPAN,
      d: (alongY.y - origin.y) / MARKER_SPAN,
      e: origin.x,
      f: origin.y,
    };
  }

  /** Whether something of the page lies over the stage at a point of the viewport. */
  isCoveredAt(x: number, y: number): boolean {
    const root = this.stage.getRootNode() as Partial<DocumentOrShadowRoot>;
    this.canvas.style.pointerEvents = 'auto';
    const top = root.elementFromPoint?.(x, y) ?? null;
    this.canvas.style.pointerEvents = '';
    return !flatContains(this.stage, top);
  }

  #observeCanvas(): void {
    if (!('devicePixelContentBoxSize' in ResizeObserverEntry.prototype)) return;
    this.#observer?.observe(this.canvas, { box: 'device-pixel-content-box' });
  }

  /** The device's insets are measured from the window, and the stage may stand clear of them. */
  #safeInsets(): Edges {
    const { padding, paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(
      this.#safeArea,
    );
    if (!padding || padding === '0px') return NO_EDGES;
    const { top, right, bottom, left } = this.frame.getBoundingClientRect();
    const covered = (inset: string, clearance: number): number =>
      Math.max(0, parseFloat(inset) - Math.max(0, clearance));
    return {
      top: covered(paddingTop, top),
      right: covered(paddingRight, innerWidth - right),
      bottom: covered(paddingBottom, innerHeight - bottom),
      left: covered(paddingLeft, left),
    };
  }
}
