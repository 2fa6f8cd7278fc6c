export { HudMenuItem } from '../menu/define.js';
