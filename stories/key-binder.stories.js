import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Widgets/Key binder', component: 'hud-key-binder' };

const ACTIONS = { jump: ['Space', 'button:0'], fire: ['KeyF', 'button:7'] };

export const KeyBinder = {
  args: { action: 'jump', text: 'Jump', device: 'keyboard', disabled: false },
  render: (args) =>
    onStage(html`
      <hud-input-map .data=${ACTIONS}></hud-input-map>
      <hud-key-binder anchor="center" ${attributes(args)}></hud-key-binder>
    `),
};
