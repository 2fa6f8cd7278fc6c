import '../scene/define.js';
import { register } from '../register.js';
import { HudPanel } from './hud-panel.js';

register('hud-panel', HudPanel);

export { HudPanel };
