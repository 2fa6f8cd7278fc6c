import { html } from 'lit';
import '../src/editor/index.js';
import { NO_CONTROLS } from './support/stage.js';

export default {
  title: 'Tools/Editor',
  component: 'hud-editor',
  parameters: { ...NO_CONTROLS, layout: 'fullscreen' },
};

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

const MENU = `<hud-scene>
  <hud-stack id="menu" anchor="center" width="240" gap="12" enter="fade slide-up(20) stagger(80)">
    <hud-button id="play">Play</hud-button>
    <hud-button id="options">Options</hud-button>
    <hud-button id="quit">Quit</hud-button>
  </hud-stack>
  <hud-clip id="wave" autoplay loop="repeat">
    <hud-track target="play options quit" property="translate-x" stagger="120" relative>
      <hud-key at="0" value="0" easing="ease-in-out"></hud-key>
      <hud-key at="400" value="24" easing="ease-in-out"></hud-key>
      <hud-key at="800" value="0"></hud-key>
    </hud-track>
  </hud-clip>
</hud-scene>
`;

/**
 * Open the timeline and choose a key: the Track bar has its targets, its stagger and Relative.
 * Select `menu`, and the inspector's Motion group has the stagger of its entrance.
 */
export const Staggers = {
  render: () => html`<hud-editor resolution="720x405" .source=${MENU}></hud-editor>`,
};

const CARD = `<template>
  <hud-panel id="card" width="100%" height="100%">
    <hud-label id="name" look="title" x="24" y="16" bind-text="Params:name"></hud-label>
    <hud-button id="choose" anchor="bottom-right" x="-24" y="-16">Choose</hud-button>
  </hud-panel>
</template>
`;

/** The bar over the viewport tries a prefab at the sizes that its instances may have. */
export const Prefab = {
  render: () => html`
    <hud-editor
      resolution="720x405"
      .sampleData=${{ Params: { name: 'Wren' } }}
      .source=${CARD}
    ></hud-editor>
  `,
};
