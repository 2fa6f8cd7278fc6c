import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Widgets/Menu', component: 'hud-menu' };

const sword = (args, opener = {}) =>
  onStage(
    html`
      <hud-button id="sword" anchor="top" y="20" context-menu="actions" ${attributes(opener)}>
        Right-click the sword
      </hud-button>
      <hud-menu id="actions" aria-label="Sword" ${attributes(args)}>
        <hud-menu-item>Equip</hud-menu-item>
        <hud-menu-item id="give" text="Give to">
          <hud-menu-item>Ada</hud-menu-item>
          <hud-menu-item>Brin</hud-menu-item>
        </hud-menu-item>
        <hud-panel look="separator" role="separator" height="1" margin="4 0"></hud-panel>
        <hud-menu-item checked>Favourite</hud-menu-item>
        <hud-menu-item disabled>Sell</hud-menu-item>
      </hud-menu>
    `,
    { height: 280 },
  );

async function openSubmenu({ canvasElement }) {
  const find = (selector) => canvasElement.querySelector(selector);
  await find('hud-stage').settled;
  find('hud-menu').showFor(find('#sword'));
  find('#give').click();
}

/** A long press and the action `context` open it too. */
export const ContextMenu = { args: { disabled: false }, render: (args) => sword(args) };

export const Open = { ...ContextMenu, play: openSubmenu };

export const RightToLeft = { render: (args) => sword(args, { dir: 'rtl' }), play: openSubmenu };

export const UnderAButton = {
  render: (args) =>
    sword(args, { command: 'show', commandfor: 'actions', 'aria-haspopup': 'menu', text: 'Sword' }),
};
