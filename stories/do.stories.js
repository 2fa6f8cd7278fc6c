import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/Do', component: 'hud-do' };

/** Try a `delay`, or the command `set` with the target `Map:name` and a value. */
export const Do = {
  args: { command: 'toggle', target: 'map', delay: 0 },
  render: (args) =>
    onStage(html`
      <hud-store name="Map" data='{"name": "Salt Mine"}'></hud-store>
      <hud-button anchor="left" x="120" text="Run the step">
        <hud-on event="click"><hud-do ${attributes(args)}></hud-do></hud-on>
      </hud-button>
      <hud-panel id="map" anchor="right" x="-120" width="220" height="140" look="window">
        <hud-label anchor="center" look="heading" bind-text="Map:name"></hud-label>
      </hud-panel>
    `),
};
