import '../scene/define.js';
import { register } from '../register.js';
import { HudInstance } from './hud-instance.js';

register('hud-instance', HudInstance);

export { HudInstance };
