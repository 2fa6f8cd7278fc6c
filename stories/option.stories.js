import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Widgets/Option', component: 'hud-option' };

/** The controls change the chosen option, which its select shows too. */
export const Option = {
  args: { text: 'Normal', disabled: false },
  render: (args) =>
    onStage(html`
      <hud-select aria-label="Difficulty" anchor="top" y="16" width="240" value="normal">
        <hud-option value="story">Story</hud-option>
        <hud-option value="normal" ${attributes(args)}></hud-option>
        <hud-option value="hard">Hard</hud-option>
      </hud-select>
    `),
};
