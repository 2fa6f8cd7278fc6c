export { HudDo } from '../on/define.js';
