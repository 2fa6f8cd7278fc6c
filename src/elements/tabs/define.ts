import '../scroll-view/define.js';
import '../stack/define.js';
import { register } from '../register.js';
import { HudTab } from '../tab/hud-tab.js';
import { HudTabHeader } from './hud-tab-header.js';
import { HudTabs } from './hud-tabs.js';

register('hud-tab-header', HudTabHeader);
register('hud-tabs', HudTabs);
register('hud-tab', HudTab);

export { HudTab, HudTabs };
