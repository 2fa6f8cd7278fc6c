import { CanvasRenderer } from '../../browser/canvas/canvas-renderer.js';
import { documentLoading } from '../../browser/dom.js';
import type { RendererFactory, StageRenderer } from '../../browser/stage-renderer.js';
import type { Surface } from '../../browser/surface.js';
import { HudError, inContext } from '../../core/errors.js';
import { EMPTY_RECT, type Size } from '../../core/geometry/rect.js';
import type { Frame } from '../../core/paint/display-list.js';
import type { Renderer } from '../../core/paint/renderer.js';
import { connectedStages } from '../scope/stage-services.js';

export const RENDERER_NAMES = ['canvas', 'webgl', 'worker'] as const;
export type RendererName = (typeof RENDERER_NAMES)[number];

const factories = new Map<RendererName, RendererFactory>();

/** How an add-on offers its renderer. */
export function addRenderer(name: RendererName, factory: RendererFactory): void {
  factories.set(name, factory);
  for (const { pipeline } of connectedStages) pipeline.requestFrame();
}

function missingAddOn(name: RendererName): HudError {
  const remedy = `Import "hudlit/${name}", or load hudlit-${name}.min.js after hudlit.min.js.`;
  return new HudError('renderer-failed', `its add-on is not loaded, so Canvas 2D draws. ${remedy}`);
}

/** Starts the renderer that a stage asks for, and puts Canvas 2D in the place of one that fails. */
export class StageDrawing implements Renderer {
  /** The renderer that draws, or that is waited for. */
  name: RendererName = 'canvas';
  #renderer: StageRenderer | undefined;
  #pixels: Size = EMPTY_RECT;
  #isWaiting = false;

  constructor(
    private readonly surface: Surface,
    private readonly requestFrame: () => void,
    private readonly report: (error: HudError) => void,
  ) {}

  get isStale(): boolean {
    return this.#renderer?.isStale ?? !this.#isWaiting;
  }

  get drawing(): Promise<unknown> | undefined {
    return this.#renderer?.drawing;
  }

  /** The renderer starts in the next frame, so that an add-on later in the same script is in time. */
  choose(name: RendererName): void {
    if (name !== this.name) this.#stop();
    this.name = name;
  }

  /** Frees what an add-on's renderer holds. The next frame starts it again. */
  release(): void {
    if (this.#renderer?.dispose) this.#stop();
  }

  resize(pixels: Size): void {
    this.#pixels = pixels;
    this.#renderer?.resize(pixels);
  }

  invalidate(): void {
    this.#renderer?.invalidate();
  }

  draw(frame: Frame): number {
    const renderer = this.#renderer ?? this.#start();
    const count = renderer?.draw(frame) ?? 0;
    // One that gave up in the middle of this frame is stood in for at once.
    return renderer === this.#renderer ? count : this.draw(frame);
  }

  snapshot(): Promise<ImageData> {
    const { width, height } = this.#pixels;
    return this.#renderer?.snapshot() ?? Promise.resolve(new ImageData(width || 1, height || 1));
  }

  #start(): StageRenderer | undefined {
    const isMissing = this.name !== 'canvas' && !factories.has(this.name);
    const loading = isMissing ? documentLoading() : undefined;
    if (loading) {
      if (!this.#isWaiting) void loading.then(() => this.#stopWaiting());
      this.#isWaiting = true;
      return undefined;
    }
    this.#isWaiting = false;
    if (this.name !== 'canvas') this.#startAddOn();
    this.#renderer ??= new CanvasRenderer(this.surface.canvas, this.requestFrame);
    this.#renderer.resize(this.#pixels);
    return this.#renderer;
  }

  #startAddOn(): void {
    const { name, surface, requestFrame } = this;
    const { canvas } = surface;
    const report = (error: unknown): void => this.report(inContext(`renderer="${name}"`, error));
    const giveUp = (reason?: unknown): void => {
      if (canvas !== surface.canvas) return;
      if (reason) report(reason);
      this.#stop();
      if (canvas === surface.canvas) surface.replaceCanvas();
      this.name = 'canvas';
      requestFrame();
    };
    const factory = factories.get(name);
    if (!factory) {
      report(missingAddOn(name));
      this.name = 'canvas';
      return;
    }
    try {
      this.#renderer = factory({ canvas, requestFrame, report, giveUp });
      if (!this.#renderer) giveUp();
    } catch (thrown) {
      giveUp(thrown);
    }
  }

  #stopWaiting(): void {
    this.#isWaiting = false;
    this.requestFrame();
  }

  /** A canvas keeps its first kind of context for ever, so the next renderer needs a new one. */
  #stop(): void {
    const renderer = this.#renderer;
    if (!renderer) return;
    this.#renderer = undefined;
    this.surface.replaceCanvas();
    renderer.dispose?.();
  }
}
