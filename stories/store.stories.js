import { html } from 'lit';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/Store', component: 'hud-store' };

/** Everything in the store's parent can read it, and a bound control writes to it. */
export const Store = {
  args: { name: 'Hero', data: '{"name": "Ada", "health": 0.75}' },
  render: (args) =>
    onStage(html`
      <hud-store ${attributes(args)}></hud-store>
      <hud-stack anchor="center" width="320" gap="12">
        <hud-label look="heading" bind-text="Hero:name"></hud-label>
        <hud-label markup="Health <Hero:health|percent>"></hud-label>
        <hud-slider aria-label="Health" max="1" step="0.01" bind-value="Hero:health"></hud-slider>
      </hud-stack>
    `),
};

const card = (store) => html`
  <hud-stack look="window" width="220" padding="20" align-items="center">
    ${store}
    <hud-label look="heading" bind-text="Hero:name"></hud-label>
  </hud-stack>
`;

/** Both labels read `Hero:name`. */
export const NearestNameWins = {
  parameters: NO_CONTROLS,
  render: () => html`
    <div>
      <hud-store name="Hero" data='{"name": "Ada"}'></hud-store>
      ${gallery({
        'the outer store': card(),
        'a store of its own': card(
          html`<hud-store name="Hero" data='{"name": "Brin"}'></hud-store>`,
        ),
      })}
    </div>
  `,
};
