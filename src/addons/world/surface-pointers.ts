import { flatContains } from '../../browser/dom.js';
import type { Projection } from '../../browser/input/pointer-source.js';
import { untransformPoint } from '../../core/geometry/matrix.js';
import { ORIGIN, type Point } from '../../core/geometry/rect.js';
import { connectedStages } from '../../elements/addon-kit.js';
import type { StageRuntime } from '../../elements/runtime/stage-runtime.js';
import type { StageServices } from '../../elements/scope/stage-services.js';

/** A point of a stage's picture: `u` goes from 0 at its left to 1, and `v` from 0 at its top to 1. */
export interface SurfacePoint {
  readonly u: number;
  readonly v: number;
}

/** How an engine says where the player points. `x` and `y` go from 0 to 1 over its canvas, from the top left. */
export interface SurfaceMap {
  /**
   * The point of the picture that shows there, or `null`. While `isHeld`, a press is under way: give
   * a point beyond the picture's edge if you can, or the drag waits where it was.
   */
  locate(x: number, y: number, isHeld: boolean): SurfacePoint | null;
  /** Whether something in the world is in front of the picture there. */
  isBlocked?(x: number, y: number): boolean;
}

const NOWHERE: Point = { x: -1e6, y: -1e6 };
/** The ids of aimed pointers go down from here. Neither the browser's nor the bus's are so low. */
const FIRST_AIMED_ID = -10;

interface Aim {
  readonly point: SurfacePoint | null;
  readonly isPressed: boolean;
}

const isInert = (stage: Element): boolean => !!stage.closest('[inert]');

/** A box may be out of date, so a stage on the screen is asked itself. */
function takesPressAt(stage: StageServices, client: Point): boolean {
  const { pointerSource, pointers } = stage.input;
  if (pointerSource.projection || isInert(stage.element)) return false;
  return pointers.hitAt(untransformPoint(stage.toClient(), client)).isTaken;
}

/** Tells a stage where the page's pointers, and those that the game aims, meet its picture. */
export class SurfacePointers implements Projection {
  isEnabled = true;
  readonly #aims = new Map<number, Aim>();
  /** Where each pointer that may be holding something last met the picture. */
  readonly #lastPoints = new Map<number, Point>();

  constructor(
    private readonly runtime: StageRuntime,
    private readonly canvas: HTMLElement,
    private readonly map: SurfaceMap,
  ) {}

  locate(client: Point, pointerId: number): Point {
    const { pointers } = this.runtime.input;
    const isHeld = pointers.owns(pointerId);
    const aim = this.#aims.get(pointerId);
    const point = aim ? aim.point : this.map.locate(...this.#onCanvas(client), isHeld);
    const last = isHeld ? this.#lastPoints.get(pointerId) : undefined;
    // Each touch has a new id.
    for (const id of this.#lastPoints.keys()) if (!pointers.owns(id)) this.#lastPoints.delete(id);
    const located = this.#inUnits(point) ?? last ?? NOWHERE;
    this.#lastPoints.set(pointerId, located);
    return located;
  }

  isCovered(client: Point, pointerId: number): boolean {
    if (!this.isEnabled || isInert(this.runtime.element)) return true;
    const aim = this.#aims.get(pointerId);
    if (aim) return !aim.point;
    const root = this.canvas.getRootNode() as Partial<DocumentOrShadowRoot>;
    const top = root.elementFromPoint?.(client.x, client.y) ?? null;
    if (!flatContains(this.canvas, top)) return true;
    const [x, y] = this.#onCanvas(client);
    if (!this.map.locate(x, y, false) || this.map.isBlocked?.(x, y)) return true;
    return [...connectedStages].some((stage) => takesPressAt(stage, client));
  }

  /** Returns whether the stage has the pointer: it holds its press, or would take one. */
  aim(index: number, point: SurfacePoint | null, isPressed: boolean): boolean {
    const { runtime } = this;
    const { pointers } = runtime.input;
    const pointerId = FIRST_AIMED_ID - index;
    const wasPressed = this.#aims.get(pointerId)?.isPressed ?? false;
    // The game's own press hovers nothing.
    const isGames = wasPressed && !pointers.owns(pointerId);
    this.#aims.set(pointerId, { point: this.isEnabled && !isGames ? point : null, isPressed });
    runtime.update();
    const stage = this.locate(ORIGIN, pointerId);
    const sample = {
      pointerId,
      pointerType: 'mouse',
      client: ORIGIN,
      stage,
      time: performance.now(),
    };
    const under = pointers.hitAt(this.isCovered(ORIGIN, pointerId) ? NOWHERE : stage);
    if (isPressed && !wasPressed) {
      const isKept = pointers.screen(sample, under, 0) && !!point;
      const hit = isKept ? { observers: [], solid: undefined, isTaken: true } : under;
      pointers.down(sample, hit, runtime.element.dragThreshold);
    } else {
      pointers.move(sample, under);
    }
    const isTaken = pointers.owns(pointerId) || under.isTaken;
    if (wasPressed && !isPressed) pointers.up(sample, under);
    return isTaken;
  }

  #onCanvas({ x, y }: Point): [number, number] {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [(x - left) / width, (y - top) / height];
  }

  #inUnits(point: SurfacePoint | null): Point | undefined {
    const { viewport } = this.runtime.pipeline;
    if (!point || !viewport || !Number.isFinite(point.u + point.v)) return undefined;
    const { x, y, width, height } = viewport.visible;
    return { x: x + point.u * width, y: y + point.v * height };
  }
}
