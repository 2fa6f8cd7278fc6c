import { html } from 'lit';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Toggle group', component: 'hud-toggle-group' };

const groupWith = (args, { variant = 'check', direction = 'column' } = {}) => html`
  <hud-toggle-group aria-label="Difficulty" ${attributes(args)}>
    <hud-stack direction=${direction} gap="8">
      ${['Easy', 'Normal', 'Hard'].map(
        (text) => html`<hud-toggle variant=${variant} text=${text}></hud-toggle>`,
      )}
    </hud-stack>
  </hud-toggle-group>
`;

export const ToggleGroup = {
  args: { value: 'Normal', disabled: false },
  render: (args) => onStage(groupWith({ anchor: 'center', ...args })),
};

export const States = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      empty: groupWith({}),
      chosen: groupWith({ value: 'Hard' }),
      invalid: groupWith({ states: 'invalid' }),
      disabled: groupWith({ value: 'Easy', disabled: true }),
    }),
};

/** The group writes to the store that the caption reads. */
export const Bound = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-store name="Settings" data='{"difficulty": "Normal"}'></hud-store>
      <hud-stack anchor="center" gap="12">
        <hud-label markup="Difficulty: <Settings:difficulty>"></hud-label>
        ${groupWith({ 'bind-value': 'Settings:difficulty' }, { variant: 'button', direction: 'row' })}
      </hud-stack>
    `),
};
