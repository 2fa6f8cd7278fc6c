import '../scene/define.js';
import { register } from '../register.js';
import { HudToggle } from './hud-toggle.js';

register('hud-toggle', HudToggle);

export { HudToggle };
