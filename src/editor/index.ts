import '../index.js';
import { HudEditor } from './hud-editor.js';
import { define } from './shell/define.js';

define('hud-editor', HudEditor);

export { HudEditor };
