import { scaling } from '../../core/geometry/matrix.js';
import type { Rect } from '../../core/geometry/rect.js';
import type { Frame } from '../../core/paint/display-list.js';
import type { StageRuntime } from '../../elements/runtime/stage-runtime.js';
import { DARK, LINE_HEIGHT, type Sketch } from './sketch.js';

const DAMAGE = '#ff1744';
const [TEXT, QUICK, SLOW] = ['#e8ecf8', '#00e676', '#ff1744'];
const KEPT_FRAMES = 60;
/** A whole frame at 60 Hz, which is the height of the graph. */
const BUDGET_MS = 1000 / 60;
/** In CSS pixels. */
const PANEL = { width: 196, margin: 6, padding: 8, graph: 24 };

/** What the last frames changed and cost. It keeps no timer, so at rest it shows the last of them. */
export class FrameLog {
  #damage: readonly Rect[] = [];
  #costs: number[] = [];

  add({ damage }: Frame, costMs: number): void {
    if (damage.length > 0) this.#damage = damage;
    this.#costs = [...this.#costs.slice(1 - KEPT_FRAMES), costMs];
  }

  drawDamage(sketch: Sketch): void {
    // As one path, rectangles that overlap are tinted once.
    const all = new Path2D();
    const shapes = this.#damage.map((rect) => sketch.shape(rect));
    for (const shape of shapes) all.addPath(shape);
    sketch.fill(all, DAMAGE, 0.15);
    for (const shape of shapes) sketch.outline(shape, DAMAGE);
  }

  drawCost(sketch: Sketch, { stats, renderer }: StageRuntime, widgets: number): void {
    const { ratio, context } = sketch;
    const last = this.#costs.at(-1);
    const worst = Math.max(...this.#costs);
    const lines = [
      last === undefined ? 'no frame yet' : `${last.toFixed(1)} ms, worst ${worst.toFixed(1)}`,
      `layouts ${stats.layouts}  paints ${stats.paints}`,
      `commands ${stats.commands}  damage ${stats.damage}`,
      `widgets ${widgets}  ${renderer.name}`,
    ];
    const { width, margin, padding, graph } = PANEL;
    const left = context.canvas.width / ratio - width - margin;
    const floor = margin + padding + lines.length * LINE_HEIGHT + graph;
    const toPixels = scaling(ratio);
    const panel = { x: left, y: margin, width, height: floor + padding - margin };
    sketch.fill(sketch.shape(panel, toPixels, 4), DARK, 0.88);
    lines.forEach((line, index) => {
      const y = margin + padding + (index + 0.5) * LINE_HEIGHT;
      sketch.text(line, { x: (left + padding) * ratio, y: y * ratio }, TEXT);
    });
    const step = (width - 2 * padding) / KEPT_FRAMES;
    this.#costs.forEach((cost, index) => {
      const height = Math.max(1, Math.min(cost / BUDGET_MS, 1) * graph);
      const bar = { x: left + padding + index * step, y: floor - height, width: step - 1, height };
      sketch.fill(sketch.shape(bar, toPixels), cost > BUDGET_MS ? SLOW : QUICK);
    });
  }
}
