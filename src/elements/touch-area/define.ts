import '../scene/define.js';
import { register } from '../register.js';
import { HudTouchArea } from './hud-touch-area.js';

register('hud-touch-area', HudTouchArea);

export { HudTouchArea };
