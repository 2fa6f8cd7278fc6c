import { html } from 'lit';
import { HEART, RAINBOW } from './support/art.js';
import { attributes, gallery, NO_CONTROLS, onStage, stateGallery } from './support/stage.js';

export default { title: 'Widgets/Slider', component: 'hud-slider' };

const sliderWith = (args) =>
  html`<hud-slider aria-label="Volume" ${attributes(args)}></hud-slider>`;

export const Slider = {
  args: { value: 60, min: 0, max: 100, step: 1, disabled: false },
  render: (args) => onStage(sliderWith({ anchor: 'center', ...args })),
};

export const States = {
  parameters: NO_CONTROLS,
  render: () => stateGallery((state) => sliderWith({ width: 110, value: 60, ...state })),
};

export const Directions = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      right: sliderWith({ direction: 'right', value: 30 }),
      left: sliderWith({ direction: 'left', value: 30 }),
      up: sliderWith({ direction: 'up', height: 130, value: 30 }),
      down: sliderWith({ direction: 'down', height: 130, value: 30 }),
    }),
};

/** It is dragged by angle, and stops at the top. */
export const Radial = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      clockwise: sliderWith({ direction: 'clockwise', value: 30 }),
      counterclockwise: sliderWith({ direction: 'counterclockwise', value: 30 }),
      disabled: sliderWith({ direction: 'clockwise', value: 65, disabled: true }),
    }),
};

/** Children with a `slot` replace the skin's pieces. */
export const OwnPieces = {
  args: { value: 60 },
  render: (args) =>
    onStage(html`
      <hud-slider aria-label="Gold" anchor="center" width="320" height="44" ${attributes(args)}>
        <hud-panel slot="track" look="inset"></hud-panel>
        <hud-image slot="fill" src=${RAINBOW} radius="8"></hud-image>
        <hud-image slot="handle" src=${HEART} width="44" height="44"></hud-image>
      </hud-slider>
    `),
};

/** The slider writes to the store that the caption reads. */
export const Bound = {
  args: { max: 1, step: 0.05, 'write-on': 'input' },
  render: (args) =>
    onStage(html`
      <hud-store name="Settings" data='{"volume": 0.8}'></hud-store>
      <hud-stack anchor="center" width="320" gap="12">
        <hud-label markup="Volume <Settings:volume|percent>"></hud-label>
        ${sliderWith({ 'bind-value': 'Settings:volume', ...args })}
      </hud-stack>
    `),
};
