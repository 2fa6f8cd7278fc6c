import '../label/define.js';
import { register } from '../register.js';
import { HudList } from './hud-list.js';
import { HudListRow } from './hud-list-row.js';

register('hud-list-row', HudListRow);
register('hud-list', HudList);

export { HudList };
