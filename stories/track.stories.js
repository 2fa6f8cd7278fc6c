import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/Track', component: 'hud-track' };

/** Try the property `translate-x` or `radius`, and the target `right`. */
export const Track = {
  args: { target: 'left', property: 'rotation', relative: false },
  render: (args) =>
    onStage(html`
      <hud-panel
        id="left"
        anchor="center"
        x="-90"
        width="72"
        height="72"
        background="$accent"
      ></hud-panel>
      <hud-panel
        id="right"
        anchor="center"
        x="90"
        width="72"
        height="72"
        background="#7fe7ff"
      ></hud-panel>
      <hud-clip autoplay loop="ping-pong">
        <hud-track ${attributes(args)}>
          <hud-key at="0" value="0" easing="ease-in-out"></hud-key>
          <hud-key at="1200" value="45"></hud-key>
        </hud-track>
      </hud-clip>
    `),
};
