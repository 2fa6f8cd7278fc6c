import type { RendererHost, StageRenderer } from '../../../browser/stage-renderer.js';
import { EMPTY_RECT, type Size } from '../../../core/geometry/rect.js';
import type { Frame } from '../../../core/paint/display-list.js';
import { watchFonts } from '../../../elements/addon-kit.js';
import type { Receipt, Update } from '../protocol.js';
import { crashed, notSent, notStarted, silent } from './failures.js';
import { Outbox } from './outbox.js';

/**
 * A worker that is stopped from outside says nothing, so silence counts as death. The wait is counted
 * in ticks, because a page that was paused finds one long timer over before it finds the answer.
 */
const PATIENCE = { ticks: 10, tickMs: 1000 };

/** Who waits for one update to be drawn. */
class Delivery {
  wantsPixels = false;
  end!: (pixels?: ImageData | Promise<ImageData | undefined>) => void;
  readonly ended = new Promise<ImageData | undefined>((resolve) => (this.end = resolve));
}

function transferables({ canvas, assets, poses, order }: Update): Transferable[] {
  const pictures = [...assets.values()].filter((asset) => asset.kind === 'picture');
  const all = [canvas, poses.buffer, order?.buffer, ...pictures.map(({ bitmap }) => bitmap)];
  return all.filter((each) => !!each);
}

/** Has a worker draw. One update is under way at a time, and frames that come meanwhile are merged. */
export class WorkerRenderer implements StageRenderer {
  readonly #outbox = new Outbox();
  readonly #stopWatchingFonts: () => void;
  /** Until it has been handed over. */
  #canvas: OffscreenCanvas | undefined;
  #size: Size = EMPTY_RECT;
  /** The next frame must look at the fonts again, and have everything drawn. */
  #isInvalid = true;
  /** The size at which the next update has everything drawn. */
  #unsentSize: Size | undefined;
  #underWay: Delivery | undefined;
  #next: Delivery | undefined;
  #watchdog: number | undefined;

  constructor(
    private readonly host: RendererHost,
    private readonly worker: Worker,
  ) {
    this.#canvas = host.canvas.transferControlToOffscreen();
    worker.onmessage = ({ data }: MessageEvent<Receipt>) => this.#receive(data);
    worker.onmessageerror = () => host.giveUp(crashed('its answer could not be read'));
    worker.onerror = (event: Event) => {
      // Otherwise it is also reported as the page's own uncaught error.
      event.preventDefault();
      host.giveUp(event instanceof ErrorEvent ? crashed(event.message) : notStarted());
    };
    this.#stopWatchingFonts = watchFonts(() => {
      this.invalidate();
      host.requestFrame();
    });
  }

  get isStale(): boolean {
    return this.#isInvalid;
  }

  get drawing(): Promise<unknown> | undefined {
    return (this.#next ?? this.#underWay)?.ended;
  }

  resize(pixels: Size): void {
    this.#size = pixels;
    this.invalidate();
  }

  invalidate(): void {
    this.#isInvalid = true;
  }

  draw(frame: Frame): number {
    const isWhole = this.#isInvalid;
    this.#isInvalid = false;
    this.#attempt(() => {
      if (isWhole) {
        this.#outbox.addAfresh(frame);
        this.#unsentSize = this.#size;
      } else {
        this.#outbox.add(frame);
      }
      if (isWhole || !this.#outbox.isEmpty) this.#next ??= new Delivery();
      this.#send();
    });
    return isWhole ? 1 : frame.damage.length;
  }

  async snapshot(): Promise<ImageData> {
    const delivery = (this.#next ??= new Delivery());
    delivery.wantsPixels = true;
    this.#attempt(() => this.#send());
    const pixels = await delivery.ended;
    // Each caller gets pixels of its own. If the worker is gone, the stage's new canvas is blank.
    if (pixels) return new ImageData(pixels.data.slice(), pixels.width);
    return new ImageData(this.#size.width || 1, this.#size.height || 1);
  }

  dispose(): void {
    const { worker } = this;
    worker.onmessage = worker.onmessageerror = null;
    worker.terminate();
    clearInterval(this.#watchdog);
    this.#stopWatchingFonts();
    this.#underWay?.end();
    this.#next?.end();
  }

  #send(): void {
    const delivery = this.#next;
    if (this.#underWay || !delivery) return;
    const update: Update = {
      ...this.#outbox.take(),
      canvas: this.#canvas,
      size: this.#unsentSize,
      wantsPixels: delivery.wantsPixels,
    };
    this.#canvas = this.#unsentSize = this.#next = undefined;
    this.#underWay = delivery;
    this.worker.postMessage(update, transferables(update));
    const { ticks, tickMs } = PATIENCE;
    let waited = 0;
    this.#watchdog = setInterval(() => {
      if (++waited === ticks) this.host.giveUp(silent((ticks * tickMs) / 1000));
    }, tickMs);
  }

  #receive({ refusedFonts, pixels }: Receipt): void {
    clearInterval(this.#watchdog);
    this.#attempt(() => {
      const delivery = this.#underWay!;
      if (refusedFonts.length > 0) {
        this.#outbox.refuseFonts(refusedFonts);
        const retry = (this.#next ??= new Delivery());
        retry.wantsPixels ||= delivery.wantsPixels;
        delivery.end(retry.ended);
      } else {
        delivery.end(pixels);
      }
      this.#underWay = undefined;
      this.#send();
    });
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (thrown) {
      this.host.giveUp(notSent(thrown));
    }
  }
}
