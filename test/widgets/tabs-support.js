import { keyboard, mountScene } from '../../src/addons/testing/index.js';

export const page = (name, attributes = '') => `
  <hud-tab id="${name}" value="${name}" text="${name.toUpperCase()}" ${attributes}>
    <hud-stack gap="8" anchor="top-right">
      <hud-button id="${name}1">${name} one</hud-button>
      <hud-button id="${name}2">${name} two</hud-button>
    </hud-stack>
  </hud-tab>`;

export const PAGES = page('a', 'background="red"') + page('b', 'background="blue"') + page('c');

export const tabsOf = (attributes = '', content = PAGES) =>
  `<hud-tabs id="tabs" width="400" height="220" ${attributes}>${content}</hud-tabs>`;

const BACK = '<hud-button id="back" y="240">Back</hud-button>';

export async function mount(attributes, content, beside = BACK) {
  const mounted = await mountScene(tabsOf(attributes, content) + beside);
  const tabs = mounted.get('tabs');
  const headers = () => [...tabs.shadowRoot.querySelectorAll('[role=tab]')];
  const focused = (player = 0) => {
    const widget = mounted.stage.focusOf(player);
    return widget?.id || widget?.text;
  };
  /** The value and the focus after each key. */
  const press = async (...keys) => {
    const states = [];
    for (const key of keys) {
      await keyboard.press(key);
      states.push(`${tabs.value} ${focused()}`);
    }
    return states;
  };
  return { ...mounted, tabs, headers, focused, press };
}
