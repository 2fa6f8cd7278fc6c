import '../scene/define.js';
import { register } from '../register.js';
import { HudStick } from './hud-stick.js';

register('hud-stick', HudStick);

export { HudStick };
