import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Widgets/Menu', component: 'hud-menu' };

const sword = (args) =>
  onStage(
    html`
      <hud-button id="sword" anchor="top" y="20" context-menu="actions" ${attributes(args)}>
        Right-click the sword
      </hud-button>
      <hud-menu id="actions" aria-label="Sword">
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
export const ContextMenu = { args: { disabled: false }, render: sword };

export const Open = { render: sword, play: openSubmenu };

export const RightToLeft = { args: { dir: 'rtl' }, render: sword, play: openSubmenu };

export const UnderAButton = {
  args: { command: 'show', commandfor: 'actions', 'aria-haspopup': 'menu', text: 'Sword' },
  render: sword,
};
