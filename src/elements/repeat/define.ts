import '../label/define.js';
import { register } from '../register.js';
import { HudRepeatRow } from './hud-repeat-row.js';
import { HudRepeat } from './hud-repeat.js';

register('hud-repeat-row', HudRepeatRow);
register('hud-repeat', HudRepeat);

export { HudRepeat };
