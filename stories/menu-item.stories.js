import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Widgets/Menu item', component: 'hud-menu-item' };

/** The controls change the second item. Going to them closes the menu; Sword opens it again. */
export const MenuItem = {
  args: { text: 'Favourite', checked: true, disabled: false },
  render: (args) =>
    onStage(
      html`
        <hud-button anchor="top" y="20" command="show" commandfor="actions" aria-haspopup="menu"
          >Sword</hud-button
        >
        <hud-menu id="actions" aria-label="Sword">
          <hud-menu-item>Equip</hud-menu-item>
          <hud-menu-item ${attributes(args)}></hud-menu-item>
          <hud-menu-item>Sell</hud-menu-item>
        </hud-menu>
      `,
      { height: 240 },
    ),
  async play({ canvasElement }) {
    await canvasElement.querySelector('hud-stage').settled;
    canvasElement.querySelector('hud-button').click();
  },
};
