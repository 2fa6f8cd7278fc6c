import type { Surface } from '../../browser/surface.js';
import { type Matrix, multiply, scaling } from '../../core/geometry/matrix.js';
import { type FitMode, fitViewport } from '../../core/geometry/viewport.js';
import type { Renderer } from '../../core/paint/renderer.js';
import type { Pipeline } from '../../core/tree/pipeline.js';
import { parseResolution } from '../../core/values/points.js';
import { inheritedFromPage, watchPageLanguage } from './page-language.js';

/** The stage's element, as its view reads it. */
export interface ViewSettings extends HTMLElement {
  readonly resolution: string | undefined;
  readonly fit: FitMode;
  readonly uiScale: number;
}

/** Keeps a stage's viewport, language and direction in step with the page. */
export class StageView {
  /** The viewport has changed since this was last set to false. */
  hasChanged = false;
  /** Whether the page gives the stage a box. */
  isShown = true;
  #isStale = true;
  #signature = '';
  #language: MutationObserver | undefined;

  constructor(
    private readonly element: ViewSettings,
    private readonly surface: Surface,
    private readonly pipeline: Pipeline,
    private readonly renderer: Renderer,
  ) {}

  /** `onResize` is called between the page's layout and its paint, in time to draw without a lag. */
  watch(onResize: () => void, signal: AbortSignal): void {
    this.invalidate();
    this.surface.watch(() => {
      this.#isStale = true;
      onResize();
    }, signal);
    this.#language = watchPageLanguage(this.element, () => this.invalidate(), signal);
  }

  invalidate(): void {
    this.#isStale = true;
    this.pipeline.requestFrame();
  }

  /** Reads the page if it is known to have changed, or if `always`. */
  measure(always = false): void {
    const { element, pipeline } = this;
    const hasNewLanguage = !!this.#language?.takeRecords().length;
    if (!(this.#isStale || hasNewLanguage || always) || !element.isConnected) return;
    this.#isStale = false;

    const inherited = inheritedFromPage(element);
    const { locale, direction } = pipeline.inherited;
    if (inherited.locale !== locale || inherited.direction !== direction)
      pipeline.setInherited(inherited);

    const resolution = element.resolution ? parseResolution(element.resolution) : undefined;
    const request = {
      ...this.surface.measure(),
      resolution,
      fit: element.fit,
      uiScale: element.uiScale,
    };
    this.isShown = element.getClientRects().length > 0;
    const signature = JSON.stringify(request);
    if (signature === this.#signature) return;
    this.#signature = signature;
    this.hasChanged = true;
    if (always) this.surface.observeAfresh();
    pipeline.setViewport(fitViewport(request));
    this.renderer.resize(request.pixels);
    this.renderer.invalidate();
    pipeline.orderChanged();
  }

  /** From units to the page's viewport. */
  toClient(): Matrix {
    this.measure();
    const { scale = 1, origin = { x: 0, y: 0 } } = this.pipeline.viewport ?? {};
    return multiply(this.surface.toClient(), scaling(scale, origin.x, origin.y));
  }
}
