import '../stage/define.js';
import { installKeeper } from './keeper.js';
import { restoreState, saveState } from './stage-state.js';

installKeeper({ saveState, restoreState });
