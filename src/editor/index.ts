import '../index.js';
import { HudEditor } from './hud-editor.js';
import { define } from './shell/define.js';
import './shell/index.js';

define('hud-editor', HudEditor);

export { HudEditor };
