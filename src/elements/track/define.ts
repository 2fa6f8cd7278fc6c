export { HudTrack } from '../clip/define.js';
