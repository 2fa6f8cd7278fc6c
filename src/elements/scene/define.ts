import '../stage/define.js';
import { register } from '../register.js';
import { HudScene } from './hud-scene.js';

register('hud-scene', HudScene);

export { HudScene };
