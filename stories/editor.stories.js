import { html } from 'lit';
import '../src/editor/index.js';
import { NO_CONTROLS } from './support/stage.js';

export default { title: 'Tools/Editor', component: 'hud-editor', parameters: NO_CONTROLS };

const SAMPLE_DATA = { Settings: { volume: 0.8, subtitles: true } };

const OPTIONS = `<hud-scene>
  <hud-panel id="window" anchor="center" width="420" height="280">
    <hud-label id="title" look="title" x="24" y="16">Options</hud-label>
    <hud-label id="caption" x="24" y="80" markup="Volume <Settings:volume|percent>"></hud-label>
    <hud-slider id="volume" aria-label="Volume" max="1" step="0.05" bind-value="Settings:volume"
                dock-left="caption.left" dock-top="caption.bottom 8" dock-right="parent.right 24"></hud-slider>
    <hud-toggle id="subtitles" x="24" y="160" bind-checked="Settings:subtitles">Subtitles</hud-toggle>
    <hud-button id="back" anchor="bottom-right" x="-24" y="-16">Back</hud-button>
  </hud-panel>
</hud-scene>
`;

export const Editor = {
  render: () => html`
    <hud-editor resolution="720x405" .sampleData=${SAMPLE_DATA} .source=${OPTIONS}></hud-editor>
  `,
};
