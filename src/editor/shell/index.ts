import { EditorOpenList } from '../files/open-list.js';
import { EditorProblems } from '../problems/problem-list.js';
import { EditorSource } from '../problems/source-view.js';
import { define } from './define.js';
import { EditorMenuBar } from './menu-bar.js';
import { EditorSplitter } from './splitter.js';
import { EditorStatusLine } from './status-line.js';
import { EditorToolbar } from './toolbar.js';

define('hud-editor-menu-bar', EditorMenuBar);
define('hud-editor-open-list', EditorOpenList);
define('hud-editor-problems', EditorProblems);
define('hud-editor-source', EditorSource);
define('hud-editor-splitter', EditorSplitter);
define('hud-editor-status', EditorStatusLine);
define('hud-editor-toolbar', EditorToolbar);
