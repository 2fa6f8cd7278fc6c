import '../scene/define.js';
import { register } from '../register.js';
import { HudGrid } from './hud-grid.js';

register('hud-grid', HudGrid);

export { HudGrid };
