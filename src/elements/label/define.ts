import '../scene/define.js';
import { register } from '../register.js';
import { HudLabel } from './hud-label.js';

register('hud-label', HudLabel);

export { HudLabel };
