const PICTURE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle cx="10" cy="10" r="8" fill="lime"/></svg>',
)}`;
const LABELS = '<hud-label>One</hud-label><hud-label>Two</hud-label>';
const TALL = '<hud-panel width="300" height="300" radius="50%" background="blue"></hud-panel>';
const ROW = '<template><hud-label markup="<Item:name>"></hud-label></template>';
const ITEMS = '[{"name": "Axe"}, {"name": "Bow"}, {"name": "Cap"}]';

const two = (tag, more = '') =>
  `<${tag} value="a" text="Ay" ${more}></${tag}><${tag} value="b" text="Bee" ${more}></${tag}>`;
const openMenu = (menu) => menu.showFor(menu.closest('hud-scene').querySelector('#invoker'));

/**
 * What the contract suite needs to know of each widget. All of it is optional:
 *
 * - `role`: what a screen reader calls it once it has a name. `group` by default.
 * - `own`: attributes of its own, with values that show. They are set forwards and backwards.
 * - `content`: its children.
 * - `takesInput`: it, or something in it, takes focus and presses.
 * - `parent`: the tag and the attributes of what it belongs in.
 * - `open(parent, widget)`: makes it show, if it is in a popup.
 */
export const WIDGETS = {
  'hud-panel': { own: { 'pass-through': '' }, content: LABELS },
  'hud-stack': { own: { direction: 'row', gap: '9', padding: '4 8' }, content: LABELS },
  'hud-grid': { own: { columns: '1fr 2fr', gap: '9' }, content: LABELS },
  'hud-label': {
    own: {
      text: 'A line that has to wrap twice over, or more',
      overflow: 'wrap',
      'max-lines': '2',
    },
  },
  'hud-image': { role: 'image', own: { src: PICTURE, mode: 'contain' } },
  'hud-button': { role: 'button', takesInput: true, own: { text: 'Go', 'text-align': 'end' } },
  'hud-toggle': {
    role: 'switch',
    takesInput: true,
    own: { checked: '', variant: 'switch', text: 'On' },
  },
  'hud-toggle-group': {
    role: 'radiogroup',
    takesInput: true,
    own: { value: 'b' },
    content: `<hud-stack>${two('hud-toggle')}</hud-stack>`,
  },
  'hud-progress-bar': {
    role: 'progressbar',
    own: { value: '150', max: '200', min: '120', direction: 'left' },
  },
  'hud-slider': {
    role: 'slider',
    takesInput: true,
    own: { value: '150', max: '200', min: '120', step: '10' },
  },
  'hud-scroll-view': {
    takesInput: true,
    own: { 'scroll-x': '40', 'scroll-y': '30', axis: 'both' },
    content: TALL,
  },
  'hud-mask-area': { own: { src: PICTURE, radius: '20' }, content: TALL },
  'hud-touch-area': { own: { src: PICTURE } },
  'hud-list': {
    role: 'listbox',
    takesInput: true,
    own: { selected: '["Bow"]', 'scroll-y': '10', 'item-key': 'name', sort: '-name', items: ITEMS },
    content: ROW,
  },
  'hud-column': {
    role: 'columnheader',
    own: { field: 'name', text: 'Name' },
    parent: `hud-list aria-label="Bag" width="180" height="200" items='${ITEMS}'`,
  },
  'hud-repeat': { own: { 'item-key': 'name', items: ITEMS }, content: ROW, parent: 'hud-stack' },
  'hud-text-input': {
    role: 'textbox',
    takesInput: true,
    own: { value: 'Ada', maxlength: '9', 'text-align': 'end' },
  },
  'hud-select': {
    role: 'combobox',
    takesInput: true,
    own: { value: 'b' },
    content: two('hud-option'),
  },
  'hud-option': {
    role: 'option',
    own: { value: 'b', text: 'Bee' },
    parent: 'hud-select aria-label="Letter" value="b" width="180"',
    open: (select) => select.click(),
  },
  'hud-tabs': {
    role: 'tablist',
    takesInput: true,
    own: { value: 'b', 'header-align': 'end' },
    content: two('hud-tab'),
  },
  'hud-tab': {
    role: 'tabpanel',
    own: { value: 'b', text: 'Bee' },
    content: LABELS,
    parent: 'hud-tabs width="180"',
  },
  'hud-menu': {
    role: 'menu',
    content: two('hud-menu-item'),
    open: (_parent, menu) => menu && openMenu(menu),
  },
  'hud-menu-item': {
    role: 'menuitemcheckbox',
    own: { text: 'Mute', checked: '' },
    parent: 'hud-menu',
    open: openMenu,
  },
  'hud-key-binder': {
    role: 'button',
    takesInput: true,
    own: { index: '1', action: 'accept', device: 'keyboard' },
  },
  'hud-stick': { own: { 'action-x': 'left right' } },
  'hud-instance': { own: { data: '{"name": "Ada"}', template: 'card' } },
  'hud-pixels': { role: 'image', own: { 'buffer-width': '4', 'buffer-height': '4' } },
};
