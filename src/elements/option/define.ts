export { HudOption } from '../select/define.js';
