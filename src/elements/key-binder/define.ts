import '../scene/define.js';
import { register } from '../register.js';
import { HudKeyBinder } from './hud-key-binder.js';

register('hud-key-binder', HudKeyBinder);

export { HudKeyBinder };
