import type { HudError } from '../core/errors.js';
import type { Renderer } from '../core/paint/renderer.js';

/** A renderer on a page's canvas. Its first `draw` draws every item, changed or not. */
export interface StageRenderer extends Renderer {
  /** Pending while its pixels lag behind the last `draw`. It never rejects. */
  readonly drawing?: Promise<unknown> | undefined;
  /** The pixels of the last `draw`. */
  snapshot(): Promise<ImageData>;
  /** Gives up what garbage collection would not, or only late: a thread, a GPU context. */
  dispose?(): void;
}

/** What a stage offers the renderer that draws it. */
export interface RendererHost {
  /** It has no context yet. */
  readonly canvas: HTMLCanvasElement;
  requestFrame(): void;
  report(error: HudError): void;
  /** Has the renderer disposed of, and Canvas 2D take over on a new canvas. */
  giveUp(reason?: HudError): void;
}

/** Gives nothing where the browser lacks what the renderer needs. What it throws is reported. */
export type RendererFactory = (host: RendererHost) => StageRenderer | undefined;
