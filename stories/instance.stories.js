import { html } from 'lit';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Structure/Instance', component: 'hud-instance' };

const CARD = html`
  <template id="card">
    <hud-stack look="window" width="190" padding="16" gap="8">
      <hud-label look="heading" bind-text="Params:name"></hud-label>
      <hud-label look="muted" markup="Level <Params:level>"></hud-label>
      <hud-button text="Recruit" id="recruit" command="disable" commandfor="recruit"></hud-button>
    </hud-stack>
  </template>
`;

export const Instance = {
  args: { template: 'card', data: '{"name": "Wren", "level": 7}', disabled: false },
  render: (args) =>
    onStage(html`${CARD}<hud-instance anchor="center" ${attributes(args)}></hud-instance>`),
};

/** Each button names the id `recruit`, and finds the one in its own copy. */
export const OwnIds = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      ${CARD}
      <hud-stack anchor="center" direction="row" gap="16">
        <hud-instance template="card" data='{"name": "Wren", "level": 7}'></hud-instance>
        <hud-instance template="card" data='{"name": "Osk", "level": 12}'></hud-instance>
        <hud-instance template="card" data='{"name": "Tamsin", "level": 3}' disabled></hud-instance>
      </hud-stack>
    `),
};

const FILE = '<hud-button look="primary" markup="Buy for <Params:price> gold"></hud-button>';

/** Here the file is a `data:` URL. */
export const FromAFile = {
  args: { src: `data:text/html,${encodeURIComponent(FILE)}`, data: '{"price": 250}' },
  render: (args) =>
    onStage(html`<hud-instance anchor="center" ${attributes(args)}></hud-instance>`),
};
