import { html } from 'lit';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Structure/Panel', component: 'hud-panel' };

export const Panel = {
  args: { look: 'window', anchor: 'center', width: 320, height: 130 },
  render: (args) =>
    onStage(html`
      <hud-panel ${attributes(args)}>
        <hud-label x="24" y="20" look="heading">Iron sword</hud-label>
        <hud-label x="24" y="60" look="muted">Heavy, but it keeps its edge.</hud-label>
        <hud-label anchor="bottom-right" x="-24" y="-16" color="$accent">120 gold</hud-label>
      </hud-panel>
    `),
};

const swatch = (values) =>
  html`<hud-panel width="110" height="90" ${attributes(values)}></hud-panel>`;

export const Looks = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      default: swatch({}),
      window: swatch({ look: 'window' }),
      inset: swatch({ look: 'inset' }),
      overridden: swatch({ background: '$accent', radius: 32 }),
      transformed: swatch({ look: 'window', rotation: -12, scale: 0.8 }),
    }),
};

/** Each face of the middle panel is docked to a neighbour's, so it stretches between them. */
export const Docked = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-panel id="map" x="24" y="24" width="152" height="152" look="window"></hud-panel>
      <hud-button id="go" anchor="bottom-right" x="-24" y="-24">Travel</hud-button>
      <hud-panel
        look="inset"
        dock-left="map.right 16"
        dock-top="map.top"
        dock-right="go.left 16"
        dock-bottom="go.bottom"
      >
        <hud-label anchor="center">Docked on all four faces</hud-label>
      </hud-panel>
    `),
};
