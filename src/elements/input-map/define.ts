import '../stage/define.js';
import { register } from '../register.js';
import { HudInputMap } from './hud-input-map.js';

register('hud-input-map', HudInputMap);

export { HudInputMap };
