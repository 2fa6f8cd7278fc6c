import '../scene/define.js';
import { register } from '../register.js';
import { HudProgressBar } from './hud-progress-bar.js';

register('hud-progress-bar', HudProgressBar);

export { HudProgressBar };
