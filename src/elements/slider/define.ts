import '../scene/define.js';
import { register } from '../register.js';
import { HudSlider } from './hud-slider.js';

register('hud-slider', HudSlider);

export { HudSlider };
