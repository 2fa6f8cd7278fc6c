import { stateEasing } from '../../core/animation/state-easing.js';
import { easedStates } from '../motion/eased-states.js';
import { register } from '../register.js';
import { HudSkin } from './hud-skin.js';

stateEasing.current = easedStates;
register('hud-skin', HudSkin);

export { HudSkin };
