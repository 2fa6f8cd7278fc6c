import { type Matrix, scaling } from './matrix.js';
import { type Edges, inset, type Point, type Rect, type Size } from './rect.js';

export const FIT_MODES = ['contain', 'cover', 'expand', 'integer'] as const;
export type FitMode = (typeof FIT_MODES)[number];

export interface ViewportRequest {
  /** The stage in CSS pixels. */
  readonly size: Size;
  /** The canvas in device pixels. */
  readonly pixels: Size;
  readonly pixelRatio: number;
  /** How much of each side of the stage the device covers, in CSS pixels. */
  readonly safeInsets: Edges;
  readonly resolution: Size | undefined;
  readonly fit: FitMode;
  readonly uiScale: number;
}

/** How scenes, in units, lie on the canvas. */
export interface Viewport {
  readonly pixels: Size;
  /** The size of every scene, in units. */
  readonly sceneSize: Size;
  /** The whole stage in the scenes' units; larger than a scene where there are bars. */
  readonly visible: Rect;
  readonly safeArea: Rect;
  /** Units to device pixels. */
  readonly toPixels: Matrix;
  /** CSS pixels in a unit. */
  readonly scale: number;
  /** The corner of the scenes in the stage, in CSS pixels. */
  readonly origin: Point;
}

function fitScale({ size, resolution, fit, pixelRatio }: ViewportRequest): number {
  if (!resolution || size.width <= 0 || size.height <= 0) return 1;
  const scaleX = size.width / resolution.width;
  const scaleY = size.height / resolution.height;
  if (fit === 'cover') return Math.max(scaleX, scaleY);
  const contain = Math.min(scaleX, scaleY);
  // Pixel art needs whole device pixels. A stage too small for even one shrinks to fit.
  const whole = Math.floor(contain * pixelRatio + 1e-6);
  return fit === 'integer' && whole >= 1 ? whole / pixelRatio : contain;
}

export function fitViewport(request: ViewportRequest): Viewport {
  const { size, pixels, pixelRatio, resolution, uiScale, safeInsets } = request;
  const scale = fitScale(request) * uiScale;
  const stageUnits = { width: size.width / scale, height: size.height / scale };
  const sceneSize =
    resolution && request.fit !== 'expand'
      ? { width: resolution.width / uiScale, height: resolution.height / uiScale }
      : stageUnits;
  // Scenes start on a device pixel, so that whole units stay sharp.
  const pixelX = Math.round(((size.width - sceneSize.width * scale) / 2) * pixelRatio) + 0;
  const pixelY = Math.round(((size.height - sceneSize.height * scale) / 2) * pixelRatio) + 0;
  const pixelScale = scale * pixelRatio;
  const visible = { x: 0 - pixelX / pixelScale, y: 0 - pixelY / pixelScale, ...stageUnits };
  return {
    pixels,
    sceneSize,
    visible,
    safeArea: inset(visible, {
      top: safeInsets.top / scale,
      right: safeInsets.right / scale,
      bottom: safeInsets.bottom / scale,
      left: safeInsets.left / scale,
    }),
    toPixels: scaling(pixelScale, pixelX, pixelY),
    scale,
    origin: { x: pixelX / pixelRatio, y: pixelY / pixelRatio },
  };
}
