import { EMPTY_RECT } from '../geometry/rect.js';
import type { SceneFrames } from './host.js';
import type { LayoutNode } from './layout-node.js';

export const NO_FRAMES: SceneFrames = {
  sceneSize: EMPTY_RECT,
  visible: EMPTY_RECT,
  safeArea: EMPTY_RECT,
};

/** The run of layout that is under way. */
export const pass = { id: 0, layouts: 0, frames: NO_FRAMES };

let lastId = 0;

/** Runs `work` as one pass, and returns how many nodes it counted. */
export function runPass(frames: SceneFrames, work: () => void): number {
  // A widget's `measure` may lay out another stage.
  const outer = { ...pass };
  Object.assign(pass, { id: ++lastId, layouts: 0, frames });
  try {
    work();
    return pass.layouts;
  } finally {
    Object.assign(pass, outer);
  }
}

export function countLayout(node: LayoutNode): void {
  if (node.countedIn !== pass.id) pass.layouts++;
  node.countedIn = pass.id;
}
