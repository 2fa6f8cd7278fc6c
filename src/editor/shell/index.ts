import { define } from './define.js';
import { EditorMenuBar } from './menu-bar.js';
import { EditorSplitter } from './splitter.js';
import { EditorStatusLine } from './status-line.js';
import { EditorToolbar } from './toolbar.js';

define('hud-editor-menu-bar', EditorMenuBar);
define('hud-editor-splitter', EditorSplitter);
define('hud-editor-status', EditorStatusLine);
define('hud-editor-toolbar', EditorToolbar);
