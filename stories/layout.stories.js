import { html } from 'lit';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Structure/Layout' };

const ANCHORS = [
  ...['top-left', 'top', 'top-right'],
  ...['left', 'center', 'right'],
  ...['bottom-left', 'bottom', 'bottom-right'],
];

/** Each button keeps to its point of the panel at any size. */
export const Anchors = {
  args: { width: 560, height: 220 },
  render: (args) =>
    onStage(
      html`
        <hud-panel anchor="center" ${attributes(args)}>
          ${ANCHORS.map((name) => html`<hud-button anchor=${name} text=${name}></hud-button>`)}
        </hud-panel>
      `,
      { height: 260 },
    ),
};

/** Move or resize the portrait: the rest is docked to it. */
export const Docks = {
  args: { x: 40, y: 30, width: 140, height: 140 },
  render: (args) =>
    onStage(html`
      <hud-panel id="portrait" look="window" ${attributes(args)}></hud-panel>
      <hud-label
        id="speaker"
        text="Innkeeper"
        dock-left="portrait.right 20"
        dock-top="portrait.top"
      ></hud-label>
      <hud-label
        look="muted"
        overflow="wrap"
        text="The north road has been closed since the thaw. Take the ferry, and do not pay the first price that the boatman asks."
        dock-left="speaker.left"
        dock-top="speaker.bottom 8"
        dock-right="parent.right 40"
      ></hud-label>
      <hud-button
        text="Thank you"
        dock-right="parent.right 40"
        dock-bottom="portrait.bottom"
      ></hud-button>
    `),
};

/** The panel docks to its own label, which wraps at its own `max-width`. */
export const GrowingRoundAChild = {
  args: { text: 'Restores 40 health over ten seconds. Cannot be used in combat.' },
  render: ({ text }) =>
    onStage(html`
      <hud-panel x="40" y="40" dock-right="hint.right -16" dock-bottom="hint.bottom -16">
        <hud-label id="hint" x="16" y="16" max-width="328" overflow="wrap" text=${text}></hud-label>
      </hud-panel>
    `),
};

/** The scene is the panel in the middle. The buttons keep to the stage's own corners. */
export const RelativeToTheViewport = {
  parameters: NO_CONTROLS,
  render: () => html`
    <hud-stage resolution="400x240" style="height: 240px">
      <hud-scene>
        <hud-panel width="100%" height="100%">
          <hud-label anchor="center" text="The scene"></hud-label>
          <hud-button relative-to="viewport" x="12" y="12" text="Viewport"></hud-button>
          <hud-button
            relative-to="safe-area"
            anchor="bottom-right"
            x="-12"
            y="-12"
            text="Safe area"
          ></hud-button>
        </hud-panel>
      </hud-scene>
    </hud-stage>
  `,
};

/** The args are the card's. Its badge turns with it, and about its own middle too. */
export const Transforms = {
  args: { rotation: -8, scale: 1, pivot: 'center' },
  render: (args) =>
    onStage(
      html`
        <hud-panel anchor="center" look="window" width="260" height="140" ${attributes(args)}>
          <hud-label anchor="center" text="Fireball"></hud-label>
          <hud-button anchor="top-right" origin="center" rotation="30" text="New"></hud-button>
        </hud-panel>
      `,
      { height: 280 },
    ),
};
