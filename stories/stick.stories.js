import { html } from 'lit';
import { attributes } from './support/stage.js';

export default { title: 'Widgets/Stick', component: 'hud-stick' };

function showAction({ currentTarget: stage, action, phase }) {
  stage.querySelector('hud-label').text = `${action}: ${phase}`;
}

/** A stick and a button send the same actions as a pad, and both can be held at once. */
export const TouchControls = {
  args: { 'action-x': 'left right', 'action-y': 'up down', disabled: false },
  render: (args) => html`
    <hud-stage resolution="720x200" @hud-action=${showAction}>
      <hud-scene passive>
        <hud-stick anchor="left" x="40" ${attributes(args)}></hud-stick>
        <hud-label anchor="center" text="Drag the stick"></hud-label>
        <hud-button anchor="right" x="-40" width="96" height="96" radius="50%" action="fire">
          Fire
        </hud-button>
      </hud-scene>
    </hud-stage>
  `,
};
