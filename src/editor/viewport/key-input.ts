import type { Point } from '../../index.js';
import { CameraRig } from '../background/camera-rig.js';
import { outermost, type SceneNode } from '../document/scene-tree.js';
import { plus } from '../geometry/plane.js';
import { growBy } from '../geometry/resizing.js';
import { nameOf } from '../hierarchy/kinds.js';
import type { Board } from './board.js';
import { isReordered, writesForSteps } from './gestures/move.js';
import { reorderByKey } from './gestures/reorder.js';
import { shownWidgets } from './picking.js';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const DOLLY_KEYS: Readonly<Record<string, number>> = { KeyW: -1, KeyS: 1 };
const ZERO = { x: 0, y: 0 };
const LONG_NUDGE = 10;
const PAN_PIXELS = 40;

/** The keys that work only while the viewport has focus. */
export class KeyInput {
  /** A key that is held down makes one step. */
  #gesture = {};

  constructor(private readonly board: Board) {}

  /** Returns whether it took the key. */
  handle(event: KeyboardEvent): boolean {
    const { board } = this;
    if (!event.repeat) this.#gesture = {};
    if (event.altKey) return false;
    const direction = ARROWS[event.key];
    if (direction) this.#onArrow(direction, event);
    if (direction) return true;
    if (event.ctrlKey || event.metaKey) return event.code === 'KeyA' && this.#selectAll();
    if (board.session.mode !== 'background') return this.#select(event);
    const steps = DOLLY_KEYS[event.code];
    if (steps) CameraRig.of(board)?.dolly(steps, this.#gesture);
    return !!steps;
  }

  #onArrow(direction: Point, { shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const { board } = this;
    const { subjects, settings } = board;
    const rig = CameraRig.of(board);
    const leader = subjects.at(-1);
    const long = settings.snapsToGrid ? settings.gridSize : LONG_NUDGE;
    const step = plus(ZERO, direction, shiftKey ? long : 1);
    const gesture = this.#gesture;
    if (rig) rig.step(direction, shiftKey, gesture);
    else if (!leader) board.view.panBy(plus(ZERO, direction, -PAN_PIXELS * (shiftKey ? 4 : 1)));
    else if (ctrlKey || metaKey) {
      const writes = subjects.map(
        (placed) => [placed.node.key, growBy(placed, step, ZERO)] as const,
      );
      board.write('Resize', new Map(writes), gesture);
    } else if (isReordered(board, leader)) reorderByKey(board, subjects, direction, gesture);
    else {
      const free = subjects.filter((placed) => !isReordered(board, placed));
      board.write('Nudge', writesForSteps(new Map(free.map((placed) => [placed, step]))), gesture);
    }
  }

  #selectAll(): boolean {
    const { session } = this.board;
    const shown = outermost(shownWidgets(this.board).map(({ node }) => node));
    if (session.mode !== 'background') session.select(shown.map(({ key }) => key));
    return true;
  }

  #select({ key, code, shiftKey }: KeyboardEvent): boolean {
    const { session } = this.board;
    const current = session.selection.at(-1);
    if (key === 'Escape' && current) {
      session.select([]);
      return true;
    }
    if (key !== 'Enter' && code !== 'KeyN') return false;
    const shown = [...new Set(shownWidgets(this.board).map(({ node }) => node))].sort(
      (a, b) => a.start - b.start,
    );
    const next =
      key === 'Enter' ? stepInOrOut(shown, current, shiftKey) : stepAlong(shown, current, shiftKey);
    if (next) {
      session.select([next.key]);
      session.say(`Selected ${nameOf(next)}.`);
    }
    return true;
  }
}

function holds(outer: SceneNode, inner: SceneNode): boolean {
  return outer.start < inner.start && inner.start < outer.end;
}

function stepInOrOut(
  shown: readonly SceneNode[],
  current: SceneNode | undefined,
  isOut: boolean,
): SceneNode | undefined {
  if (!current) return shown[0];
  return isOut
    ? shown.findLast((node) => holds(node, current))
    : shown.find((node) => holds(current, node));
}

function stepAlong(
  shown: readonly SceneNode[],
  current: SceneNode | undefined,
  isBack: boolean,
): SceneNode | undefined {
  const index = current ? shown.indexOf(current) : -1;
  return shown.at(isBack ? Math.max(index, 0) - 1 : (index + 1) % shown.length);
}
