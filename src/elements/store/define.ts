import { register } from '../register.js';
import { HudStore } from './hud-store.js';

register('hud-store', HudStore);

export { HudStore };
