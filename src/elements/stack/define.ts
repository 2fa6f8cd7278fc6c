import '../scene/define.js';
import { register } from '../register.js';
import { HudStack } from './hud-stack.js';

register('hud-stack', HudStack);

export { HudStack };
