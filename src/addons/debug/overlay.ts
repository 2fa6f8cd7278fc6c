import type { Frame } from '../../core/paint/display-list.js';
import type { StageRuntime } from '../../elements/runtime/stage-runtime.js';
import type { DebuggedStage, DebugTools } from '../../elements/stage/debug-hook.js';
import { FrameLog } from './frame-log.js';
import { Sketch } from './sketch.js';
import {
  drawBounds,
  drawDocks,
  drawFocusChains,
  drawTouchAreas,
  shownNodes,
} from './widget-layers.js';

const LAYERS = ['bounds', 'touch', 'docks', 'damage', 'focus', 'cost'];

/**
 * A canvas of its own over a stage's. It only reads, and draws only after the stage's own frames, so
 * that the stage does just what it would do without it.
 */
class Overlay {
  layers: readonly string[] = [];
  readonly #canvas = Object.assign(document.createElement('canvas'), { ariaHidden: 'true' });
  readonly #log = new FrameLog();

  constructor(
    private readonly runtime: StageRuntime,
    private readonly tools: DebugTools,
  ) {
    this.#canvas.part.add('debug');
    runtime.surface.frame.append(this.#canvas);
    runtime.observers.add(this.#onFrame);
  }

  remove(): void {
    this.#canvas.remove();
    this.runtime.observers.delete(this.#onFrame);
  }

  draw(): void {
    const { runtime, layers } = this;
    const { viewport } = runtime.pipeline;
    const context = this.#canvas.getContext('2d');
    if (!viewport || !context) return;
    const { width, height } = viewport.pixels;
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });
    context.clearRect(0, 0, width, height);
    const sketch = new Sketch(context, viewport.toPixels.a / viewport.scale);
    const nodes = shownNodes(runtime);
    if (layers.includes('touch')) drawTouchAreas(sketch, nodes, runtime, this.tools);
    if (layers.includes('bounds')) drawBounds(sketch, nodes);
    if (layers.includes('damage')) this.#log.drawDamage(sketch);
    if (layers.includes('docks')) drawDocks(sketch, nodes);
    if (layers.includes('focus')) drawFocusChains(sketch, runtime);
    if (layers.includes('cost')) this.#log.drawCost(sketch, runtime, nodes.length);
  }

  readonly #onFrame = (frame: Frame, costMs: number): void => {
    this.#log.add(frame, costMs);
    this.draw();
  };
}

const overlays = new WeakMap<DebuggedStage, Overlay>();

/** The first wrong name is reported. If no name is right, everything shows. */
function layersOf(stage: DebuggedStage, text: string, tools: DebugTools): readonly string[] {
  const names = text.split(/[\s,]+/).filter(Boolean);
  const name = names.find((each) => !LAYERS.includes(each));
  if (name) {
    const hint = tools.suggest(name, LAYERS) || ` Use any of ${LAYERS.join(', ')}.`;
    const message = `debug: there is no layer "${name}".${hint}`;
    stage.services.report(new tools.HudError('invalid-value', message));
  }
  return names.some((name) => LAYERS.includes(name)) ? names : LAYERS;
}

/** Shows, changes or removes a stage's overlay, as its `debug` says. */
export function followDebug(stage: DebuggedStage, tools: DebugTools): void {
  const setting = stage.current('debug');
  if (!setting) {
    overlays.get(stage)?.remove();
    overlays.delete(stage);
    return;
  }
  const overlay = overlays.get(stage) ?? new Overlay(stage.services.runtime, tools);
  overlays.set(stage, overlay);
  overlay.layers = typeof setting === 'string' ? layersOf(stage, setting, tools) : LAYERS;
  overlay.draw();
}
