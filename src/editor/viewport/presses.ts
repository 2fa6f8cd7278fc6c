import { CameraRig } from '../background/camera-rig.js';
import { covers, place, type Placed } from '../geometry/placed.js';
import { minus } from '../geometry/plane.js';
import type { Board } from './board.js';
import { dockGesture } from './docks/dock-gesture.js';
import { undock } from './docks/docking.js';
import type { Gesture, Pointing } from './gestures/gesture.js';
import { marqueeGesture } from './gestures/marquee.js';
import { isReordered, moveGesture } from './gestures/move.js';
import { reorderGesture } from './gestures/reorder.js';
import { resizeGesture } from './gestures/resize.js';
import { rotateGesture } from './gestures/rotate.js';
import { type Handle, handleAt, handlesOf } from './handles.js';
import { pickable, shownWidgets, widgetsAt } from './picking.js';
import { tabAt } from './revealing.js';

/** What a press means, once it is known to be a click or a drag. */
export interface Press {
  click?(): void;
  drag?(): Gesture | undefined;
}

export function panPress({ view }: Board, start: Pointing): Press {
  const { x, y } = view.box;
  const panTo = (step = { x: 0, y: 0 }): void => view.panBy(minus(step, minus(view.box, { x, y })));
  const move: Gesture['move'] = ({ inView }) => {
    panTo(minus(inView, start.inView));
    return {};
  };
  return { drag: () => ({ move, cancel: panTo }) };
}

export function handleUnder(board: Board, { inView }: Pointing): Handle | undefined {
  return handleAt(handlesOf(board, board.subjects.at(-1), board.toView), inView);
}

function handlePress(board: Board, handle: Handle, start: Pointing): Press {
  const { subjects } = board;
  const leader = subjects.at(-1)!;
  if (handle.kind === 'resize')
    return { drag: () => resizeGesture(board, subjects, start, handle.fractions) };
  if (handle.kind === 'rotate') return { drag: () => rotateGesture(board, subjects, start) };
  return {
    drag: () => dockGesture(board, leader, handle.face),
    click: () => {
      if (handle.isDocked) undock(board, leader, handle.face);
      else board.session.say('Drag from here to a face of another widget to dock to it.');
    },
  };
}

/** The widget that was taken hold of leads the others. */
function dragSelection(board: Board, start: Pointing): Gesture | undefined {
  const { subjects } = board;
  const leader = subjects.findLast((placed) => covers(placed, start.point)) ?? subjects.at(-1);
  if (!leader) return undefined;
  const all = [...subjects.filter((placed) => placed !== leader), leader];
  if (isReordered(board, leader)) return reorderGesture(board, all, start);
  return moveGesture(
    board,
    all.filter((placed) => !isReordered(board, placed)),
    start,
  );
}

function select(board: Board, placed: Placed | undefined, isToggling: boolean): void {
  const { session } = board;
  const kept = isToggling ? session.selection.map(({ key }) => key) : [];
  if (placed) board.preferCopy(placed);
  const key = placed?.node.key;
  if (key === undefined) session.select(kept);
  else session.select(kept.includes(key) ? kept.filter((each) => each !== key) : [...kept, key]);
}

/** A click on a header is for its tab, whose page then shows. */
function pageAt(
  { preview }: Board,
  hit: Placed | undefined,
  { point }: Pointing,
): Placed | undefined {
  const tab = hit && tabAt(hit.widget, point);
  const node = tab && preview.nodeOf(tab);
  return node && place(node, tab);
}

/** With Alt, each click goes one further back through the widgets at a point. */
function widgetPress(board: Board, start: Pointing): Press {
  const { point, shiftKey, altKey, modKey } = start;
  const hits = widgetsAt(pickable(board), point);
  const selection = new Set(board.session.selection);
  const isSelected = ({ node }: Placed): boolean => selection.has(node);
  const hit = hits[altKey ? (hits.findIndex(isSelected) + 1) % hits.length : 0];
  const held = hits.find(isSelected);
  return {
    click: () => select(board, (!altKey && pageAt(board, hit, start)) || hit, shiftKey || modKey),
    drag: () => {
      // A selected widget is dragged by any part of it, even where it is masked or its children cover it.
      const isOnSelection = !!held || board.subjects.some((placed) => covers(placed, point));
      if (!isOnSelection && (!hit || modKey)) return marqueeGesture(board, start);
      if (held) board.preferCopy(held);
      if (!isOnSelection) select(board, hit, shiftKey);
      return dragSelection(board, start);
    },
  };
}

/** What a press of the main button, or of the secondary one, starts. */
export function pressAt(board: Board, start: Pointing, isSecondary: boolean): Press {
  const rig = CameraRig.of(board);
  if (rig) return { drag: () => rig.drag(start, start.shiftKey || isSecondary) };
  if (isSecondary) return panPress(board, start);
  const handle = handleUnder(board, start);
  if (handle) return handlePress(board, handle, start);
  if (board.session.mode === 'background') return { drag: () => dragSelection(board, start) };
  return widgetPress(board, start);
}

/** A double click goes into a prefab. */
export function enterPrefab(board: Board, { point }: Pointing): void {
  const [outer] = widgetsAt(pickable(board), point);
  const [inner] = widgetsAt(
    shownWidgets(board, () => true),
    point,
  );
  if (inner && inner.widget !== outer?.widget) select(board, inner, false);
}
