import { html } from 'lit';
import { attributes, NO_CONTROLS } from './support/stage.js';

export default { title: 'Structure/Stage', component: 'hud-stage' };

const corners = ['top-left', 'top-right', 'bottom-left', 'bottom-right'].map(
  (anchor) =>
    html`<hud-panel anchor=${anchor} width="48" height="48" background="$accent"></hud-panel>`,
);

const stageWith = (args) => html`
  <hud-stage style="height: 240px" ${attributes(args)}>
    <hud-scene background="#3a479655">
      ${corners}
      <hud-label anchor="center" look="heading" text=${args.fit}></hud-label>
    </hud-scene>
  </hud-stage>
`;

/** The scene is tinted and its corners are marked, to show where `fit` puts it. */
export const Contain = { args: { resolution: '400x200', fit: 'contain' }, render: stageWith };

/** The scale is that of `contain`, and the scene grows to fill the stage. */
export const Expand = { args: { resolution: '400x200', fit: 'expand' }, render: stageWith };

/** Whole multiples only, for pixel art. */
export const Integer = { args: { resolution: '400x200', fit: 'integer' }, render: stageWith };

/** Presses that miss every control reach whatever lies beneath the stage. */
export const OverAPage = {
  parameters: NO_CONTROLS,
  render: () => html`
    <div style="position: relative">
      <label
        style="position: absolute; inset: 0; padding: 24px; color: white; background: #17402f; font: 16px system-ui"
      >
        <input type="checkbox" /> A checkbox of the page. Click anywhere but on the button.
      </label>
      <hud-stage resolution="720x200" style="background: none">
        <hud-scene><hud-button anchor="center">Takes its own presses</hud-button></hud-scene>
      </hud-stage>
    </div>
  `,
};
