import { html } from 'lit';
import { attributes, NO_CONTROLS, onStage, stateGallery } from './support/stage.js';

export default { title: 'Widgets/Button', component: 'hud-button' };

const buttonWith = (args) => html`<hud-button ${attributes(args)}></hud-button>`;
const centred = (args) => onStage(buttonWith({ anchor: 'center', ...args }));

export const Button = { args: { text: 'Start game', disabled: false }, render: centred };

export const States = {
  parameters: NO_CONTROLS,
  render: () => stateGallery((state) => buttonWith({ text: 'Play', ...state })),
};

export const PrimaryStates = {
  parameters: NO_CONTROLS,
  render: () => stateGallery((state) => buttonWith({ text: 'Play', look: 'primary', ...state })),
};

export const WithAPrompt = { args: { markup: '<Prompt:cancel> Back' }, render: centred };

/** `command` and `commandfor` act on another element without a script. */
export const WithACommand = {
  args: { text: 'Toggle the hint', command: 'toggle', commandfor: 'hint' },
  render: (args) =>
    onStage(html`
      ${buttonWith({ anchor: 'center', y: -20, ...args })}
      <hud-label id="hint" anchor="center" y="36" look="muted">The key is under the mat.</hud-label>
    `),
};
