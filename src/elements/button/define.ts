import '../scene/define.js';
import { register } from '../register.js';
import { HudButton } from './hud-button.js';

register('hud-button', HudButton);

export { HudButton };
