import { attributeOf, type SceneNode } from '../document/scene-tree.js';

const VALUE = 'input change invalid';

/** What each built-in tag fires besides the events of every widget. A test holds it to the manifest. */
const OWN_EVENTS: Readonly<Record<string, string>> = {
  'hud-button': 'click',
  'hud-clip': 'hud-finish',
  'hud-instance': 'load',
  'hud-key-binder': `${VALUE} hud-conflict`,
  'hud-list': `hud-activate hud-sort ${VALUE}`,
  'hud-menu-item': 'click input change',
  'hud-scene': 'hud-show hud-before-close hud-close load',
  'hud-select': VALUE,
  'hud-slider': VALUE,
  'hud-tabs': VALUE,
  'hud-text-input': `${VALUE} click`,
  'hud-toggle': `${VALUE} click`,
  'hud-toggle-group': VALUE,
  'hud-touch-area': 'click',
};

/** A listener for `click` makes any widget take presses. */
const COMMON_EVENTS =
  'click hud-pointer hud-action hud-focus hud-blur hud-dragstart hud-dragover hud-drop hud-dragend hud-error';

const NOT_BUBBLING = ['load', 'invalid'];

function firedBy(node: SceneNode): string[] {
  // The game's own widget may be a control.
  const isForeign = node.tag.includes('-') && !node.tag.startsWith('hud-');
  const written = [
    isForeign ? VALUE : OWN_EVENTS[node.tag],
    node.tag === 'hud-key' ? attributeOf(node, 'event') : '',
    attributeOf(node, 'command') === 'emit' ? attributeOf(node, 'value') : '',
  ];
  return written.join(' ').match(/\S+/g) ?? [];
}

function firedInside({ children }: SceneNode): string[] {
  return children.flatMap((child) => [...firedBy(child), ...firedInside(child)]);
}

/** What a `<hud-on>` in a widget can hear: its own events, those that bubble up, and every widget's. */
export function eventNamesAt(widget: SceneNode): string[] {
  const bubbling = firedInside(widget).filter((name) => !NOT_BUBBLING.includes(name));
  return [...new Set([...firedBy(widget), ...bubbling, ...COMMON_EVENTS.split(' ')])];
}
