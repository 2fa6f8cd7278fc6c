import { html } from 'lit';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Tooltip' };

const POTIONS = [
  { name: 'Healing', effect: 'Restores 50 health over five seconds.', price: 40 },
  { name: 'Haste', effect: 'You move twice as fast for one minute.', price: 120 },
];

/** It shows on hover, on focus and on a long press. */
export const Plain = {
  args: { tooltip: 'Saves over the oldest slot' },
  render: (args) =>
    onStage(html`
      <hud-button anchor="center" initial-focus ${attributes(args)}>Quick save</hud-button>
    `),
};

/** A template sees the stores of the widget that it is shown for. */
export const FromATemplate = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(
      html`
        <hud-stack anchor="bottom" y="-32" direction="row" gap="16">
          <hud-repeat .items=${POTIONS}>
            <template>
              <hud-button initial-focus tooltip-template="card" bind-text="Item:name"></hud-button>
            </template>
          </hud-repeat>
        </hud-stack>
        <template id="card">
          <hud-label font="700 18px $family" markup="Potion of <Item:name>"></hud-label>
          <hud-label look="muted" overflow="wrap" bind-text="Item:effect"></hud-label>
          <hud-label color="$accent" markup="<Item:price> gold"></hud-label>
        </template>
      `,
      { height: 240 },
    ),
};
