import '../scene/define.js';
import { register } from '../register.js';
import { HudMaskArea } from './hud-mask-area.js';

register('hud-mask-area', HudMaskArea);

export { HudMaskArea };
