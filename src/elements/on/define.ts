import '../scene/define.js';
import { register } from '../register.js';
import { HudDo } from './hud-do.js';
import { HudOn } from './hud-on.js';

register('hud-do', HudDo);
register('hud-on', HudOn);

export { HudDo, HudOn };
