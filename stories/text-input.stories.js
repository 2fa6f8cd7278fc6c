import { html } from 'lit';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Text input', component: 'hud-text-input' };

const inputWith = (args) =>
  html`<hud-text-input aria-label="Name" ${attributes(args)}></hud-text-input>`;
const narrow = (args) => inputWith({ width: 150, ...args });

export const TextInput = {
  args: { value: '', placeholder: 'Your name', type: 'text', multiline: false, disabled: false },
  render: (args) => onStage(inputWith({ anchor: 'center', ...args })),
};

export const States = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      empty: narrow({ placeholder: 'Your name' }),
      focused: narrow({ value: 'Ada', 'initial-focus': true }),
      invalid: narrow({ value: 'Ada L', pattern: '\\w+', 'error-message': 'No spaces' }),
      disabled: narrow({ value: 'Ada', disabled: true }),
    }),
};

export const Kinds = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      password: narrow({ type: 'password', value: 'swordfish' }),
      number: narrow({ type: 'number', value: 64, min: 2, max: 128, 'text-align': 'end' }),
      multiline: narrow({ multiline: true, value: 'Meet at the north gate at dusk. Bring rope.' }),
      'right to left': narrow({ dir: 'rtl', value: 'שחקן 12' }),
    }),
};

function showEntries(event) {
  event.preventDefault();
  const entries = [...new FormData(event.target)].map((entry) => entry.join(': '));
  event.target.querySelector('#sent').text = entries.join(', ');
}

/** The room code takes hexadecimal digits only, and the form is sent once it has four. */
export const Form = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(
      html`
        <form @submit=${showEntries}>
          <hud-stack anchor="center" width="320" gap="12">
            ${inputWith({ name: 'name', placeholder: 'Your name', required: true })}
            <hud-text-input
              name="room"
              aria-label="Room code"
              placeholder="Room code"
              required
              filter="0-9a-fA-F"
              maxlength="4"
              pattern=".{4}"
              error-message="A code has four digits"
            ></hud-text-input>
            <hud-toggle name="spectate">Only watch</hud-toggle>
            <hud-stack direction="row" gap="12">
              <hud-button type="submit" look="primary" grow="1">Join</hud-button>
              <hud-button type="reset">Clear</hud-button>
            </hud-stack>
            <hud-label id="sent" look="muted" text="Nothing sent yet"></hud-label>
          </hud-stack>
        </form>
      `,
      { height: 340 },
    ),
};
