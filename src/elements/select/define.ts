import '../scene/define.js';
import { HudOption } from '../option/hud-option.js';
import { HudPopup } from '../popup/hud-popup.js';
import { register } from '../register.js';
import { HudSelect } from './hud-select.js';

register('hud-popup', HudPopup);
register('hud-select', HudSelect);
register('hud-option', HudOption);

export { HudOption, HudSelect };
