import { html } from 'lit';
import { HEART, LANDSCAPE, RAINBOW } from './support/art.js';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Progress bar', component: 'hud-progress-bar' };

const barWith = (args, children) =>
  html`<hud-progress-bar aria-label="Health" ${attributes(args)}>${children}</hud-progress-bar>`;

export const ProgressBar = {
  args: { value: 60, min: 0, max: 100, direction: 'right', disabled: false },
  render: (args) => onStage(barWith({ anchor: 'center', ...args })),
};

export const States = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      empty: barWith({ width: 110, value: 0 }),
      partial: barWith({ width: 110, value: 60 }),
      full: barWith({ width: 110, value: 100 }),
      color: barWith({ width: 110, value: 35, color: '#ff5470' }),
      disabled: barWith({ width: 110, value: 60, disabled: true }),
    }),
};

export const Directions = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      right: barWith({ direction: 'right', width: 110, value: 30 }),
      left: barWith({ direction: 'left', width: 110, value: 30 }),
      up: barWith({ direction: 'up', height: 110, value: 30 }),
      down: barWith({ direction: 'down', height: 110, value: 30 }),
      clockwise: barWith({ direction: 'clockwise', value: 30 }),
      counterclockwise: barWith({ direction: 'counterclockwise', value: 30 }),
    }),
};

const RING = {
  styles: { ring: { pieces: { fill: { background: 'none', border: '8 $accent' } } } },
};

/** Children with a `slot` replace the skin's pieces. Any other child lies over them. */
export const OwnPieces = {
  args: { value: 65 },
  render: (args) =>
    gallery({
      picture: barWith(
        { ...args, width: 160 },
        html`<hud-image slot="fill" src=${RAINBOW} radius="50%"></hud-image>`,
      ),
      heart: barWith(
        { ...args, direction: 'up', width: 72, height: 72 },
        html`
          <hud-image slot="track" src=${HEART} tint="#446"></hud-image>
          <hud-image slot="fill" src=${HEART}></hud-image>
        `,
      ),
      cooldown: html`
        <hud-image src=${LANDSCAPE} width="72" height="72" mode="cover" radius="12">
          ${barWith({ ...args, direction: 'counterclockwise', width: '100%', height: '100%', background: 'none', color: '#000a', radius: 12 })}
        </hud-image>
      `,
      ring: html`
        <hud-skin .data=${RING}></hud-skin>
        ${barWith(
          { ...args, direction: 'clockwise', look: 'ring', width: 72, height: 72 },
          html`<hud-label anchor="center" text=${args.value}></hud-label>`,
        )}
      `,
    }),
};
