import { BoxSync } from '../../browser/boxes/box-sync.js';
import { restorationWatchers } from '../../browser/canvas/context-loss.js';
import { FrameClock } from '../../browser/clock.js';
import { Surface } from '../../browser/surface.js';
import { fontsLoading, watchFonts } from '../../browser/text/web-fonts.js';
import type { HudError } from '../../core/errors.js';
import type { Matrix } from '../../core/geometry/matrix.js';
import type { Frame } from '../../core/paint/display-list.js';
import { forEachIn } from '../../core/tree/ancestry.js';
import { Pipeline } from '../../core/tree/pipeline.js';
import type { Scene } from '../../core/tree/scene.js';
import { drainContentChanges } from '../base/content-observer.js';
import { flushErrors } from '../base/error-reporter.js';
import { loadingFor, pendingChecks } from '../base/loads.js';
import { coreOf } from '../base/widget-core.js';
import { IdRegistry } from '../scope/id-registry.js';
import { connectedStages, type StageServices } from '../scope/stage-services.js';
import { type RendererName, StageDrawing } from './stage-drawing.js';
import { type InputSettings, StageInput } from './stage-input.js';
import { StageView, type ViewSettings } from './stage-view.js';
import { Structure } from './structure.js';

/** The work of one frame. */
export interface FrameStats {
  /** Widgets that were measured or placed. */
  readonly layouts: number;
  /** Widgets that were asked to paint. */
  readonly paints: number;
  /** Draw commands that were new or had moved. */
  readonly commands: number;
  /** Rectangles of the canvas that were drawn again. */
  readonly damage: number;
}

export interface StageSettings extends InputSettings, ViewSettings {
  readonly clock: 'auto' | 'manual';
  readonly renderer: RendererName;
  readonly deferHydration: boolean;
}

/** Listeners that answer each other's changes for ever get this many rounds. */
const MAX_ROUNDS = 8;

/** Runs a stage's frames. Each of its members does one part of the work. */
export class StageRuntime implements StageServices {
  readonly pipeline = new Pipeline(() => this.requestFrame());
  readonly boxes = new BoxSync();
  readonly ids = new IdRegistry();
  /** Each is told of every frame once it has been drawn, and of the milliseconds that it took. */
  readonly observers = new Set<(frame: Frame, costMs: number) => void>();
  readonly surface: Surface;
  readonly renderer: StageDrawing;
  readonly view: StageView;
  readonly input: StageInput;
  stats: FrameStats = { layouts: 0, paints: 0, commands: 0, damage: 0 };
  hasDrawn = false;

  readonly #structure: Structure;
  readonly #clock = new FrameClock((deltaMs) => this.frame(deltaMs));
  #connection: AbortController | undefined;
  #needsFrame = true;
  /** Present during a frame: what must wait until its boxes have been written. */
  #afterBoxes: (() => void)[] | undefined;

  constructor(
    readonly element: StageSettings,
    report: (error: HudError) => void,
  ) {
    this.surface = new Surface(element);
    this.renderer = new StageDrawing(this.surface, () => this.requestFrame(), report);
    this.#structure = new Structure(element, this.pipeline);
    this.view = new StageView(element, this.surface, this.pipeline, this.renderer);
    this.input = new StageInput(this);
    this.ids.subscribe(() => {
      for (const scene of this.pipeline.scenes.all) scene.layout.idsChanged();
      if (this.pipeline.needsUpdate) this.requestFrame();
    });
  }

  get isInFrame(): boolean {
    return !!this.#afterBoxes;
  }

  get #isLive(): boolean {
    return !!this.#connection && !this.element.deferHydration;
  }

  connect(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    connectedStages.add(this);
    restorationWatchers.add(this.#drawAfresh);
    this.#clock.watch(signal);
    this.view.watch(() => this.#onResize(), signal);
    this.input.listen(signal);
    signal.addEventListener(
      'abort',
      watchFonts(() => this.#remeasureText()),
    );
    this.restartClock();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    connectedStages.delete(this);
    restorationWatchers.delete(this.#drawAfresh);
    this.#clock.cancel();
    this.boxes.flush();
    // A stage that is only being moved keeps its renderer.
    queueMicrotask(() => {
      if (!this.#connection) this.renderer.release();
    });
  }

  restartClock(): void {
    this.#clock.cancel();
    this.#needsFrame = false;
    this.requestFrame();
  }

  requestFrame(): void {
    if (this.#needsFrame) return;
    this.#needsFrame = true;
    if (this.#connection && this.element.clock === 'auto') this.#clock.request();
  }

  arrived(widget: Element): void {
    this.#structure.arrived(widget);
  }

  childrenChanged(widget: Element | undefined): void {
    this.#structure.childrenChanged(widget);
  }

  toClient(): Matrix {
    return this.view.toClient();
  }

  update(including?: Scene): void {
    const { pipeline } = this;
    const { focusing } = this.input;
    if (pipeline.isBusy || !this.#isLive) return;
    this.view.measure();
    drainContentChanges();
    pipeline.update(including);
    for (let round = 0; round < MAX_ROUNDS && focusing.director.isStale; round++) {
      focusing.validate();
      drainContentChanges();
      pipeline.update(including);
    }
    this.input.setShown(this.view.isShown);
  }

  withBoxes(work: () => void): void {
    if (this.#afterBoxes) {
      this.#afterBoxes.push(work);
      return;
    }
    this.boxes.writeArrivals();
    this.surface.boxes.hidden = false;
    work();
  }

  repaint(): void {
    this.renderer.invalidate();
    this.pipeline.repaintAll();
    this.requestFrame();
  }

  /** One whole frame: gamepads, changes, animation, style, layout, hover, paint, then boxes. */
  frame(deltaMs: number): void {
    if (this.#afterBoxes || !this.#isLive) return;
    const { pipeline } = this;
    const afterBoxes: (() => void)[] = (this.#afterBoxes = []);
    // While this is set, what the frame itself makes dirty asks for no other.
    this.#needsFrame = true;
    const start = performance.now();
    let drawn: Frame;
    try {
      this.input.devices.poll(deltaMs);
      pipeline.advance(deltaMs);
      this.update();
      this.input.refresh(this.view.hasChanged);
      this.view.hasChanged = false;
      this.update();
      drawn = this.#draw();
    } finally {
      this.#afterBoxes = undefined;
      this.#needsFrame = false;
    }
    if (pipeline.isDirty || pipeline.isAnimating || this.renderer.isStale) this.requestFrame();
    else this.#clock.cancel();
    for (const work of afterBoxes) work();
    const costMs = performance.now() - start;
    for (const observe of this.observers) observe(drawn, costMs);
    flushErrors();
  }

  /** Resolves once loads, layout, paint and boxes are current. It lets no time pass. */
  async settle(): Promise<void> {
    const loading = (): Promise<unknown> | undefined =>
      loadingFor(this.element) ?? fontsLoading() ?? pendingChecks();
    let quietRounds = 0;
    for (let frames = 0; quietRounds < 2 && frames < MAX_ROUNDS;) {
      // Even with nothing loading, the pause lets Lit render the elements round the stage.
      await loading();
      if (!this.#isLive) return;
      this.view.measure(true);
      drainContentChanges();
      if (frames === 0) this.pipeline.takeInChanges();
      // Work that waits for the boxes may need a frame of its own.
      if (!this.pipeline.isDirty) this.boxes.flush();
      const isDirty =
        this.pipeline.isDirty || this.input.focusing.director.isStale || this.renderer.isStale;
      if (isDirty) this.frame(0);
      if (isDirty && !loading()) frames++;
      quietRounds = isDirty || loading() ? 0 : quietRounds + 1;
    }
    if (!this.pipeline.isDirty && !this.pipeline.isAnimating) {
      this.#clock.cancel();
      this.#needsFrame = false;
    }
    this.boxes.flush();
    await this.renderer.drawing;
    // A renderer may have failed at that drawing.
    if (this.renderer.isStale) this.frame(0);
    flushErrors();
  }

  #draw(): Frame {
    const { pipeline } = this;
    const frame = pipeline.paint();
    const damage = this.renderer.draw(frame);
    const commands = frame.changed.reduce((sum, item) => sum + item.commands.length, 0);
    this.stats = { layouts: pipeline.layouts, paints: pipeline.paints, commands, damage };
    pipeline.layouts = pipeline.paints = 0;
    if (!this.hasDrawn) this.surface.boxes.hidden = false;
    this.boxes.frameEnded();
    this.hasDrawn = true;
    return frame;
  }

  /** An add-on's renderer is started again, because its copies of pictures may be blank too. */
  readonly #drawAfresh = (): void => {
    this.renderer.release();
    this.renderer.invalidate();
    this.requestFrame();
  };

  /** A canvas that has been resized is blank, so it is drawn again before the page shows it. */
  #onResize(): void {
    if (this.element.clock === 'manual') return;
    this.view.measure();
    if (this.view.hasChanged) this.frame(0);
  }

  #remeasureText(): void {
    for (const { root } of this.pipeline.scenes.all) {
      forEachIn(root, (node) => {
        const core = coreOf(node);
        core.attempt('fontsChanged()', () => core.element.fontsChanged?.());
        node.invalidate('layout');
      });
    }
  }
}
