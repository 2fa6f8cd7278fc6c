import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Widgets/Tab', component: 'hud-tab' };

/** The controls change the first tab. While it is `hidden` it has no header. */
export const Tab = {
  args: { text: 'Audio', look: 'panel', disabled: false, hidden: false },
  render: (args) =>
    onStage(html`
      <hud-tabs aria-label="Settings" anchor="center" width="480" height="160">
        <hud-tab ${attributes(args)}
          ><hud-toggle anchor="center" checked>Subtitles</hud-toggle></hud-tab
        >
        <hud-tab text="Video" look="panel"
          ><hud-toggle anchor="center">Full screen</hud-toggle></hud-tab
        >
      </hud-tabs>
    `),
};
