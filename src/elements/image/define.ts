import '../scene/define.js';
import { register } from '../register.js';
import { HudImage } from './hud-image.js';

register('hud-image', HudImage);

export { HudImage };
