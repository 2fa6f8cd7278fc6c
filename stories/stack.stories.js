import { html } from 'lit';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Structure/Stack', component: 'hud-stack' };

const stackOf = (names) => (args) =>
  onStage(
    html`
      <hud-stack anchor="center" look="window" padding="20" ${attributes(args)}>
        ${names.map((name) => html`<hud-button text=${name}></hud-button>`)}
      </hud-stack>
    `,
    { height: 260 },
  );

const menu = stackOf(['Continue', 'New game', 'Options']);

export const Column = { args: { gap: 12, width: 260 }, render: menu };

export const Row = {
  args: { direction: 'row', width: 600, 'justify-content': 'space-between' },
  render: menu,
};

export const Wrapping = {
  args: { direction: 'row', wrap: true, gap: 12, width: 480, 'justify-content': 'center' },
  render: stackOf(['Fire', 'Ice', 'Lightning', 'Earth', 'Poison', 'Light', 'Shadow']),
};

/** The slider has `grow`, so it takes the room that the others leave. */
export const Growing = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-stack anchor="center" width="80%" direction="row" gap="16" align-items="center">
        <hud-label>Brightness</hud-label>
        <hud-slider aria-label="Brightness" grow="1" value="60"></hud-slider>
        <hud-button>Apply</hud-button>
      </hud-stack>
    `),
};
