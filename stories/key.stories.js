import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/Key', component: 'hud-key' };

/** The controls change the middle one of three keys. Its easing shapes the fall that follows it. */
export const Key = {
  args: { at: 600, value: '-110', easing: 'ease-in' },
  render: (args) =>
    onStage(html`
      <hud-panel anchor="bottom" y="-20" width="48" height="48" radius="50%" background="$accent">
        <hud-clip autoplay loop="repeat">
          <hud-track property="translate-y">
            <hud-key at="0" value="0" easing="ease-out"></hud-key>
            <hud-key ${attributes(args)}></hud-key>
            <hud-key at="1200" value="0"></hud-key>
          </hud-track>
        </hud-clip>
      </hud-panel>
    `),
};
