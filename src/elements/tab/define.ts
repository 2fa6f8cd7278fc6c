export { HudTab } from '../tabs/define.js';
