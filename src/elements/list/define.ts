import '../label/define.js';
import '../stack/define.js';
import { HudColumn } from '../column/hud-column.js';
import { register } from '../register.js';
import { HudListCell } from './hud-list-cell.js';
import { HudListPart } from './hud-list-part.js';
import { HudListRow } from './hud-list-row.js';
import { HudList } from './hud-list.js';

register('hud-list-cell', HudListCell);
register('hud-list-part', HudListPart);
register('hud-list-row', HudListRow);
register('hud-list', HudList);
register('hud-column', HudColumn);

export { HudColumn, HudList };
