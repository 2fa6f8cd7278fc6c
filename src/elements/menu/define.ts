import '../scene/define.js';
import { HudMenuItem } from '../menu-item/hud-menu-item.js';
import { HudPopup } from '../popup/hud-popup.js';
import { register } from '../register.js';
import { HudMenu } from './hud-menu.js';

register('hud-popup', HudPopup);
register('hud-menu', HudMenu);
register('hud-menu-item', HudMenuItem);

export { HudMenu, HudMenuItem };
