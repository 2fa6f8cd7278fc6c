import 'hudlit/webgl';
import { drawWith } from './hudlit.js';

export { buttons, hud, kind, list, verify } from './hudlit.js';

drawWith('webgl');
