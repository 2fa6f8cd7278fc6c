import '../scene/define.js';
import { register } from '../register.js';
import { HudTextInput } from './hud-text-input.js';

register('hud-text-input', HudTextInput);

export { HudTextInput };
