import '../scene/define.js';
import { register } from '../register.js';
import { HudPixels } from './hud-pixels.js';

register('hud-pixels', HudPixels);

export { HudPixels };
