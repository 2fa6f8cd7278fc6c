import { Animator } from '../animation/animator.js';
import { stateEasing } from '../animation/state-easing.js';
import { isPolled, runPolls } from '../data/polling.js';
import { IDENTITY } from '../geometry/matrix.js';
import type { Viewport } from '../geometry/viewport.js';
import { DisplayList, type Frame } from '../paint/display-list.js';
import { type Pose, UNPOSED } from '../paint/draw-item.js';
import { forEachIn } from './ancestry.js';
import { PAINT_DIRT, POSE_DIRT, STYLE_DIRT } from './dirt.js';
import { itemsInDrawOrder } from './draw-order.js';
import type { WidgetNode } from './node.js';
import { repaint } from './painting.js';
import { repose } from './posing.js';
import { SceneStack } from './scene-stack.js';
import type { Scene } from './scene.js';
import { restyle } from './styling.js';
import { type Inherited, NOTHING_INHERITED } from './widget-values.js';

/** Work that is put off until the next update, and done once however often it was asked for. */
export interface Task {
  run(): void;
}

/** Widgets that keep undoing each other's work get this many rounds, then wait for the next frame. */
const MAX_PASSES = 16;
/** Each part moves every animation on, so a frame is cut into no more than this. */
const MAX_PARTS = 64;

/** Collects a stage's dirt, and clears it in a fixed order: tasks, style, layout, pose, paint. */
export class Pipeline {
  readonly scenes = new SceneStack();
  readonly display = new DisplayList();
  /** Runs what belongs to no scene. */
  readonly animator: Animator;
  /** The popups that are open, back to front. The array is replaced, never changed. */
  popups: readonly WidgetNode[] = [];
  viewport: Viewport | undefined;
  rootPose: Pose = UNPOSED;
  inherited = NOTHING_INHERITED;
  /** Milliseconds that its frames have taken in all. */
  time = 0;
  /** Milliseconds until something is due that may start an animation. A frame is cut there. */
  untilDue: (() => number) | undefined;
  /** Work done since these were last set to 0. */
  layouts = 0;
  paints = 0;

  #tasks = new Set<Task>();
  #toStyle: WidgetNode[] = [];
  #toPose: WidgetNode[] = [];
  #toPaint: WidgetNode[] = [];
  #isOrderStale = false;
  #isBusy = false;

  constructor(readonly requestFrame: () => void) {
    this.animator = new Animator(requestFrame);
  }

  get isDirty(): boolean {
    if (this.#isOrderStale || this.display.hasChanges) return true;
    return this.needsUpdate || this.#toPaint.length > 0;
  }

  get needsUpdate(): boolean {
    if (this.#tasks.size + this.#toStyle.length + this.#toPose.length > 0) return true;
    return this.scenes.all.some((scene) => scene.isShowing && scene.layout.isDirty);
  }

  /** Whether a phase is running, and so cannot be asked to run again. */
  get isBusy(): boolean {
    return this.#isBusy;
  }

  /** Whether frames must go on: something moves, or shows a value that is read each frame. */
  get isAnimating(): boolean {
    return this.#animators().some((animator) => animator.isRunning) || isPolled(this);
  }

  schedule(task: Task): void {
    this.#tasks.add(task);
    this.requestFrame();
  }

  enqueue(node: WidgetNode, dirt: number): void {
    if (dirt & STYLE_DIRT) this.#toStyle.push(node);
    if (dirt & POSE_DIRT) this.#toPose.push(node);
    if (dirt & PAINT_DIRT) this.#toPaint.push(node);
    this.requestFrame();
  }

  orderChanged(): void {
    this.#isOrderStale = true;
    this.requestFrame();
  }

  setScenes(scenes: readonly Scene[]): void {
    for (const scene of this.scenes.all) {
      if (!scenes.includes(scene) && scene.root.scene === scene) scene.root.setScene(undefined);
    }
    this.scenes.set(scenes);
    for (const scene of scenes) {
      if (scene.root.scene !== scene) {
        scene.root.setScene(scene);
        if (this.viewport) scene.layout.setFrames(this.viewport);
      }
      // Its place in the stack may be new.
      scene.root.client.moved();
    }
    this.orderChanged();
  }

  setViewport(viewport: Viewport): void {
    const canvas = { x: 0, y: 0, ...viewport.pixels };
    const clip = { matrix: IDENTITY, rect: canvas, radius: 0, outer: undefined, bounds: canvas };
    this.viewport = viewport;
    this.rootPose = { matrix: viewport.toPixels, opacity: 1, tint: undefined, clip };
    for (const { layout, root } of this.scenes.all) {
      layout.setFrames(viewport);
      root.invalidate('transform');
    }
  }

  setInherited(inherited: Inherited): void {
    this.inherited = inherited;
    for (const { root } of this.scenes.all) root.mark(STYLE_DIRT);
  }

  /** Has every widget that shows paint again. */
  repaintAll(): void {
    for (const { root } of this.scenes.all) {
      forEachIn(root, (node) => node.mark(PAINT_DIRT | POSE_DIRT));
    }
  }

  /** Takes in what authors, stores and live objects changed. */
  takeInChanges(): void {
    this.#exclusively(() => runPolls(this, () => this.#runTasks()));
  }

  /** Takes in changes, then moves animations on. */
  advance(deltaMs: number): void {
    this.takeInChanges();
    let left = deltaMs;
    for (let parts = 1; parts < MAX_PARTS; parts++) {
      const part = this.untilDue?.() ?? Infinity;
      if (part >= left) break;
      left -= part;
      this.#elapse(part);
      this.#exclusively(() => this.#runTasks());
    }
    this.#elapse(left);
  }

  /** Makes all but the pixels current. A hidden scene is laid out only if it is the one named. */
  update(including?: Scene): void {
    this.#exclusively(() => {
      for (let pass = 0; pass < MAX_PASSES; pass++) {
        this.#runTasks();
        this.#drain(this.#toStyle, STYLE_DIRT, restyle);
        for (const scene of this.scenes.all) {
          const isWanted = scene.isShowing || scene === including;
          if (isWanted && scene.layout.isDirty) this.layouts += scene.layout.run();
        }
        this.#drain(this.#toPose, POSE_DIRT, repose);
        for (const popup of this.popups) popup.lift!.follow();
        if (!this.needsUpdate) break;
      }
    });
  }

  /** Paints what is stale, and gives the renderer's work. Call `update` first. */
  paint(): Frame {
    this.#exclusively(() => {
      // A widget that asks to be painted while it paints waits for the next frame.
      const queue = this.#toPaint;
      this.#toPaint = [];
      this.#drain(queue, PAINT_DIRT, (node) => {
        if (repaint(node)) this.paints++;
      });
    });
    for (const { scrim } of this.scenes.all) scrim.update();
    if (this.#isOrderStale) {
      this.#isOrderStale = false;
      this.display.reorder(itemsInDrawOrder(this.scenes.all, this.popups));
    }
    return this.display.takeFrame();
  }

  #elapse(deltaMs: number): void {
    this.time += deltaMs;
    // A change of state that is eased starts with this frame's time, as any other change does.
    if (stateEasing.current?.isInUse)
      this.#exclusively(() => this.#drain(this.#toStyle, STYLE_DIRT, restyle));
    for (const animator of this.#animators()) animator.advance(deltaMs);
  }

  /** Time stands still in a hidden scene. The stage's own, which runs timers, comes last. */
  #animators(): Animator[] {
    const showing = this.scenes.all.filter((scene) => scene.isShowing);
    return [...showing.map((scene) => scene.animator), this.animator];
  }

  #runTasks(): void {
    for (let pass = 0; pass < MAX_PASSES && this.#tasks.size > 0; pass++) {
      const tasks = this.#tasks;
      this.#tasks = new Set();
      for (const task of tasks) task.run();
    }
  }

  /** Also visits the nodes that are queued on the way. */
  #drain(queue: WidgetNode[], dirt: number, visit: (node: WidgetNode) => void): void {
    for (const node of queue) {
      if (!(node.dirt & dirt) || node.scene?.pipeline !== this) continue;
      node.dirt &= ~dirt;
      visit(node);
    }
    queue.length = 0;
  }

  #exclusively(work: () => void): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      work();
    } finally {
      this.#isBusy = false;
    }
  }
}
