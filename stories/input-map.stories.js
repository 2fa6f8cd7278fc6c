import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Input/Input map', component: 'hud-input-map' };

const ACTIONS = {
  jump: ['Space', 'button:0'],
  fire: ['KeyF', 'button:7'],
  climb: ['KeyW', 'axis:1-'],
};

const row = (action, text) => html`
  <hud-key-binder action=${action} device="keyboard" text=${text}></hud-key-binder>
  <hud-key-binder action=${action} device="gamepad" text=${text}></hud-key-binder>
`;

/** The binders edit a draft, which Apply writes to the settings. */
export const ControlsScreen = {
  args: { data: JSON.stringify(ACTIONS) },
  render: (args) =>
    onStage(
      html`
        <hud-store name="Settings"></hud-store>
        <hud-store id="draft" name="Draft" buffer="Settings"></hud-store>
        <hud-input-map id="map" bind-value="Draft:controls" ${attributes(args)}></hud-input-map>
        <hud-stack anchor="center" gap="20">
          <hud-grid columns="auto auto" gap="12">
            ${row('jump', 'Jump')} ${row('fire', 'Fire')} ${row('climb', 'Climb')}
          </hud-grid>
          <hud-stack direction="row" gap="12" justify-content="end">
            <hud-button command="reset" commandfor="map">Defaults</hud-button>
            <hud-button command="revert" commandfor="draft">Revert</hud-button>
            <hud-button look="primary" command="commit" commandfor="draft">Apply</hud-button>
          </hud-stack>
        </hud-stack>
      `,
      { height: 280 },
    ),
};
