export { HudColumn } from '../list/define.js';
