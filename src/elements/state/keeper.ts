import type { StageServices } from '../scope/stage-services.js';
import type { SavedState } from './format.js';

export interface StateKeeper {
  saveState(stage: StageServices): SavedState;
  restoreState(stage: StageServices, state: unknown): void;
}

let installed: StateKeeper | undefined;

/** Both calls are synchronous, so their code cannot load on first use. It is an entry of its own. */
export function installKeeper(keeper: StateKeeper): void {
  installed = keeper;
}

export function stateKeeper(): StateKeeper {
  if (!installed) throw new Error("Saving state needs `import 'hudlit/state'`.");
  return installed;
}
