import { register } from '../../elements/addon-kit.js';
import { HudStrings } from './hud-strings.js';

register('hud-strings', HudStrings);

export { HudStrings };
