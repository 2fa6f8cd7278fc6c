import type { RendererHost, StageRenderer } from '../../browser/stage-renderer.js';
import { isEmpty, type Size } from '../../core/geometry/rect.js';
import type { Frame } from '../../core/paint/display-list.js';
import { HudError, readPixels, watchFonts } from '../../elements/addon-kit.js';
import { RetainedPicture } from './retained-picture.js';
import { dropScratchCanvas } from './stamp.js';

/** A browser may never give a lost context back, so Canvas 2D takes over after this long. */
const PATIENCE_MS = 3000;

const CONTEXT: WebGLContextAttributes = {
  antialias: false,
  depth: false,
  // Only what has changed is drawn again, and `snapshot()` may read it at any time.
  preserveDrawingBuffer: true,
};

function failure(cause: string): HudError {
  return new HudError('renderer-failed', `${cause} Canvas 2D takes over.`);
}

function explain(thrown: unknown): HudError {
  if (thrown instanceof DOMException && thrown.name === 'SecurityError') {
    return failure('WebGL may not read a picture from another origin unless it is served by CORS.');
  }
  return failure(thrown instanceof Error ? thrown.message : String(thrown));
}

/** Owns a WebGL2 context, and starts its picture afresh whenever that is lost or out of date. */
class WebGlRenderer implements StageRenderer {
  #picture: RetainedPicture | undefined;
  #patience: ReturnType<typeof setTimeout> | undefined;
  readonly #life = new AbortController();

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly host: RendererHost,
  ) {
    const { signal } = this.#life;
    host.canvas.addEventListener('webglcontextlost', (event) => this.#onLost(event), { signal });
    host.canvas.addEventListener('webglcontextrestored', () => this.#onRestored(), { signal });
    document.addEventListener('visibilitychange', () => this.#awaitContext(), { signal });
    signal.addEventListener(
      'abort',
      watchFonts(() => this.invalidate()),
    );
  }

  get isStale(): boolean {
    return this.#canDraw && (this.#picture?.isStale ?? true);
  }

  get #canDraw(): boolean {
    return !isEmpty(this.host.canvas) && !this.gl.isContextLost();
  }

  resize({ width, height }: Size): void {
    const { canvas } = this.host;
    if (canvas.width === width && canvas.height === height) return;
    canvas.width = width;
    canvas.height = height;
    this.invalidate();
  }

  invalidate(): void {
    this.#picture?.invalidate();
  }

  draw(frame: Frame): number {
    if (!this.#canDraw) return 0;
    try {
      return (this.#picture ??= new RetainedPicture(this.gl)).draw(frame, this.host.canvas);
    } catch (thrown) {
      // Other stages share it.
      dropScratchCanvas();
      // Every call fails on a context that has just been lost, and its event is on the way.
      if (!this.gl.isContextLost()) this.host.giveUp(explain(thrown));
      return 0;
    }
  }

  snapshot(): Promise<ImageData> {
    return Promise.resolve(readPixels(this.host.canvas));
  }

  /** A page may have only a few contexts, and the browser takes the oldest to make room. */
  dispose(): void {
    this.#life.abort();
    clearTimeout(this.#patience);
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  #onLost(event: Event): void {
    // Otherwise it is never restored.
    event.preventDefault();
    this.#picture = undefined;
    this.#awaitContext();
  }

  /** A browser may keep the context of a hidden tab until that shows, so only then does time count. */
  #awaitContext(): void {
    clearTimeout(this.#patience);
    if (document.hidden || !this.gl.isContextLost()) return;
    const giveUp = (): void => this.host.giveUp(failure('The browser took its context away.'));
    this.#patience = setTimeout(giveUp, PATIENCE_MS);
  }

  #onRestored(): void {
    clearTimeout(this.#patience);
    this.host.requestFrame();
  }
}

export function createWebGlRenderer(host: RendererHost): StageRenderer | undefined {
  const gl = host.canvas.getContext('webgl2', CONTEXT);
  return gl ? new WebGlRenderer(gl, host) : undefined;
}
