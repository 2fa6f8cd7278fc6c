import { html } from 'lit';
import { GLOW, HEART, LANDSCAPE } from './support/art.js';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Mask area', component: 'hud-mask-area' };

const landscape = html`
  <hud-panel width="100%" height="100%" radius="0" background="#4c8fe0"></hud-panel>
  <hud-panel x="62%" y="-8" width="64" height="64" radius="50%" background="$accent"></hud-panel>
  <hud-panel
    x="-20"
    y="55%"
    width="130"
    height="130"
    rotation="45"
    background="#2f7d55"
  ></hud-panel>
  <hud-panel
    x="45%"
    y="70%"
    width="130"
    height="130"
    rotation="45"
    background="#1f5c3e"
  ></hud-panel>
`;

const masked = (args) => html`
  <hud-mask-area width="130" height="130" ${attributes(args)}>${landscape}</hud-mask-area>
`;

export const MaskArea = {
  args: { radius: '50%', rotation: 0 },
  render: (args) => onStage(masked({ anchor: 'center', ...args })),
};

export const Shapes = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      box: masked({}),
      rounded: masked({ radius: 28 }),
      circle: masked({ radius: '50%' }),
      turned: masked({ radius: 16, rotation: 20, scale: 0.8 }),
    }),
};

/** `src` masks by a picture's alpha. */
export const Pictures = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      picture: masked({ src: HEART }),
      turned: masked({ src: HEART, rotation: -20 }),
      soft: html`
        <hud-mask-area width="130" height="130" src=${GLOW}>
          <hud-image width="100%" height="100%" mode="cover" src=${LANDSCAPE}></hud-image>
        </hud-mask-area>
      `,
      nested: html`<hud-mask-area width="130" height="130" radius="50%" background="$sunken"
        >${masked({ src: HEART, scale: 1.2 })}</hud-mask-area
      >`,
    }),
};

/** The part of the button that is cut off takes no presses either. */
export const ClippedControl = {
  args: { radius: '50%' },
  render: (args) =>
    onStage(html`
      <hud-mask-area
        anchor="center"
        width="150"
        height="150"
        background="$sunken"
        ${attributes(args)}
      >
        <hud-button anchor="center" y="40" width="220" look="primary">Launch</hud-button>
      </hud-mask-area>
    `),
};
