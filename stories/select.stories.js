import { html } from 'lit';
import { attributes, gallery, NO_CONTROLS, onStage, stateGallery } from './support/stage.js';

export default { title: 'Widgets/Select', component: 'hud-select' };

const QUALITIES = ['Low', 'High', 'Ultra'];

const quality = (args) => html`
  <hud-select aria-label="Quality" .items=${QUALITIES} ${attributes(args)}></hud-select>
`;

const difficulty = (args) =>
  onStage(
    html`
      <hud-select aria-label="Difficulty" anchor="top" y="24" width="240" ${attributes(args)}>
        <hud-option value="story">Story</hud-option>
        <hud-option value="normal">Normal</hud-option>
        <hud-option value="hard">Hard</hud-option>
        <hud-option value="nightmare" disabled>Nightmare</hud-option>
      </hud-select>
    `,
    { height: 260 },
  );

async function openIt({ canvasElement }) {
  await canvasElement.querySelector('hud-stage').settled;
  canvasElement.querySelector('hud-select').click();
}

export const Dropdown = { args: { value: 'normal', disabled: false }, render: difficulty };

export const Open = { args: { value: 'normal' }, render: difficulty, play: openIt };

/** `left` and `right` step it, so it suits a pad. */
export const Stepper = {
  args: { variant: 'stepper', value: 'normal', wrap: false },
  render: difficulty,
};

export const RightToLeft = {
  args: { dir: 'rtl', value: 'normal' },
  render: difficulty,
  play: openIt,
};

export const States = { parameters: NO_CONTROLS, render: () => stateGallery(quality) };

export const StepperStates = {
  parameters: NO_CONTROLS,
  render: () => stateGallery((args) => quality({ ...args, variant: 'stepper', width: 120 })),
};

export const Unchosen = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      placeholder: quality({ placeholder: 'Choose' }),
      invalid: quality({ placeholder: 'Choose', states: 'invalid' }),
    }),
};

/** Its list is not cut by the mask. It flips to stay on the stage, and scrolls. */
export const InAScrollView = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(
      html`
        <hud-scroll-view look="inset" anchor="bottom" y="-16" width="300" height="72">
          <hud-select
            aria-label="Level"
            x="16"
            y="14"
            width="268"
            value="Level 12"
            .items=${Array.from({ length: 40 }, (_, index) => `Level ${index + 1}`)}
          ></hud-select>
        </hud-scroll-view>
      `,
      { height: 320 },
    ),
  play: openIt,
};
