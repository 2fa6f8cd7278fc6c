import '../index.js';
import './hierarchy/hierarchy.js';
import { HudEditor } from './hud-editor.js';
import './inspector/inspector.js';
import './palette/palette.js';
import { define } from './shell/define.js';
import './shell/index.js';
import './styles/style-browser.js';
import './timeline/timeline.js';
import './viewport/viewport.js';

define('hud-editor', HudEditor);

export { HudEditor };
