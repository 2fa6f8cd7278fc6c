import '../toggle/define.js';
import { register } from '../register.js';
import { HudToggleGroup } from './hud-toggle-group.js';

register('hud-toggle-group', HudToggleGroup);

export { HudToggleGroup };
