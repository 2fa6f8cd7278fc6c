import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/Clip', component: 'hud-clip' };

/** A track without a `target` animates the clip's parent. */
export const Looping = {
  args: { autoplay: true, loop: 'ping-pong', 'playback-rate': 1 },
  render: (args) =>
    onStage(html`
      <hud-panel anchor="center" width="72" height="72" radius="16">
        <hud-clip ${attributes(args)}>
          <hud-track property="translate-x">
            <hud-key at="0" value="-220" easing="ease-in-out"></hud-key>
            <hud-key at="1600" value="220"></hud-key>
          </hud-track>
          <hud-track property="rotation">
            <hud-key at="0" value="0" easing="ease-in-out"></hud-key>
            <hud-key at="1600" value="180"></hud-key>
          </hud-track>
          <hud-track property="background">
            <hud-key at="0" value="#ffc145"></hud-key>
            <hud-key at="1600" value="#7fe7ff"></hud-key>
          </hud-track>
        </hud-clip>
      </hud-panel>
    `),
};

const transport = ['play', 'pause', 'reverse', 'stop'].map(
  (command) => html`<hud-button command=${command} commandfor="fill" text=${command}></hud-button>`,
);

/** The clip holds its last pose, and `stop` gives the panel its own width back. */
export const DrivenByCommands = {
  args: { loop: 'none', 'playback-rate': 1 },
  render: (args) =>
    onStage(html`
      <hud-stack anchor="center" gap="24">
        <hud-panel look="inset" height="28">
          <hud-panel id="bar" width="10%" height="100%" background="$accent"></hud-panel>
        </hud-panel>
        <hud-stack direction="row" gap="12">${transport}</hud-stack>
      </hud-stack>
      <hud-clip id="fill" ${attributes(args)}>
        <hud-track target="bar" property="width">
          <hud-key at="0" value="10%" easing="ease-out"></hud-key>
          <hud-key at="2000" value="100%"></hud-key>
        </hud-track>
      </hud-clip>
    `),
};
