import { register } from '../register.js';
import { HudStage } from './hud-stage.js';

register('hud-stage', HudStage);

export { HudStage };
