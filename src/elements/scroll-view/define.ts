import '../scene/define.js';
import { register } from '../register.js';
import { HudScrollView } from './hud-scroll-view.js';

register('hud-scroll-view', HudScrollView);

export { HudScrollView };
