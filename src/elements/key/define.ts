export { HudKey } from '../clip/define.js';
