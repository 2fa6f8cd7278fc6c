import { html } from 'lit';
import { attributes, gallery, NO_CONTROLS, onStage, stateGallery } from './support/stage.js';

export default { title: 'Widgets/Toggle', component: 'hud-toggle' };

const toggleWith = (args) =>
  html`<hud-toggle ${attributes({ text: 'Music', ...args })}></hud-toggle>`;

export const Toggle = {
  args: { text: 'Subtitles', checked: true, variant: 'check', disabled: false },
  render: (args) => onStage(toggleWith({ anchor: 'center', ...args })),
};

/** Each variant, off and on. */
export const States = {
  parameters: NO_CONTROLS,
  render: () =>
    stateGallery(
      (state) => html`
        <hud-stack gap="8">
          ${['check', 'switch', 'button'].flatMap((variant) =>
            [false, true].map((checked) => toggleWith({ variant, checked, ...state })),
          )}
        </hud-stack>
      `,
      { height: 340 },
    ),
};

export const OwnCheck = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      'slot="check"': html`
        <hud-toggle checked>
          Favourite
          <hud-panel slot="check" width="11" height="11" rotation="45" radius="0"></hud-panel>
        </hud-toggle>
      `,
      'dir="rtl"': toggleWith({ dir: 'rtl', text: 'כתוביות', variant: 'switch', checked: true }),
    }),
};
