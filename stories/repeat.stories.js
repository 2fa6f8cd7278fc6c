import { html } from 'lit';
import { NAMES } from './support/pilots.js';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Repeat', component: 'hud-repeat' };

/** Its rows share a stack with the button after them. */
export const Repeat = {
  args: { items: '["Sword", "Bow", "Torch"]', hidden: false },
  render: (args) =>
    onStage(html`
      <hud-stack anchor="center" direction="row" gap="12">
        <hud-repeat ${attributes(args)}>
          <template><hud-button bind-text="Item"></hud-button></template>
        </hud-repeat>
        <hud-button look="primary" text="Done"></hud-button>
      </hud-stack>
    `),
};

const PARTY = NAMES.slice(0, 4).map((name, at) => ({ name, share: 80 - at * 20 }));

/** Each widget of a row is a cell of the grid. Edits go back to the store. */
export const InAGrid = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(
      html`
        <hud-store name="Game" .data=${{ party: PARTY }}></hud-store>
        <hud-grid anchor="center" look="window" columns="70 240 50" gap="12" padding="20">
          <hud-repeat bind-items="Game:party" item-key="name">
            <template>
              <hud-label align-self="center" bind-text="Item:name"></hud-label>
              <hud-slider bind-aria-label="Item:name" bind-value="Item:share"></hud-slider>
              <hud-label align-self="center" text-align="end" bind-text="Item:share"></hud-label>
            </template>
          </hud-repeat>
        </hud-grid>
      `,
      { height: 260 },
    ),
};
