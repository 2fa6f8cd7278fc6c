import { html } from 'lit';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Label', component: 'hud-label' };

const labelWith = (args) =>
  onStage(html`
    <hud-store name="Game" data='{"player": "Ada", "gold": 12500}'></hud-store>
    <hud-label anchor="center" ${attributes(args)}></hud-label>
  `);

export const Label = { args: { text: 'Level complete', look: 'title' }, render: labelWith };

/** Only `markup` is parsed. */
export const Markup = {
  args: {
    markup:
      '<Attributes:B><Game:player><Attributes:/B> found <Game:gold|number> gold. <Prompt:accept> Take it',
  },
  render: labelWith,
};

export const Looks = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      title: html`<hud-label look="title">Quest</hud-label>`,
      heading: html`<hud-label look="heading">Quest</hud-label>`,
      default: html`<hud-label>Quest</hud-label>`,
      muted: html`<hud-label look="muted">Quest</hud-label>`,
      disabled: html`<hud-label disabled>Quest</hud-label>`,
    }),
};

const narrow = (overflow) => html`
  <hud-label width="190" overflow=${overflow} background="$control">
    The northern gate has been shut for a hundred years.
  </hud-label>
`;

export const Overflow = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({ clip: narrow('clip'), ellipsis: narrow('ellipsis'), wrap: narrow('wrap') }),
};
