import '../scene/define.js';
import { embeddingLevels } from '../../core/text/embedding-levels.js';
import { register } from '../register.js';
import { bidiCode } from '../text/deferred-code.js';
import { HudTextInput } from './hud-text-input.js';

// A caret must be in the right place from the first letter that is typed.
bidiCode.provide(embeddingLevels);
register('hud-text-input', HudTextInput);

export { HudTextInput };
