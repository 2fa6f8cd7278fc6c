import { register } from '../register.js';
import { HudSkin } from './hud-skin.js';

register('hud-skin', HudSkin);

export { HudSkin };
