import { html } from 'lit';

export { attributes } from './attributes.js';

/** A stage with one scene, 720 units wide. */
export function onStage(content, { height = 200 } = {}) {
  return html`
    <hud-stage resolution="720x${height}">
      <hud-scene>${content}</hud-scene>
    </hud-stage>
  `;
}

/** Examples side by side, each over its caption. Takes `{caption: template}`. */
export function gallery(examples, options) {
  const captioned = Object.entries(examples).map(
    ([caption, example]) => html`
      <hud-stack gap="12" align-items="center">
        ${example}
        <hud-label look="muted" text=${caption}></hud-label>
      </hud-stack>
    `,
  );
  return onStage(
    html`
      <hud-stack anchor="center" direction="row" gap="24" align-items="end">${captioned}</hud-stack>
    `,
    options,
  );
}

/** A gallery of one widget in each state. `render` takes the attributes that hold it there. */
export function stateGallery(render, options) {
  return gallery(
    {
      rest: render({}),
      hover: render({ states: 'hover' }),
      focused: render({ states: 'focused' }),
      pressed: render({ states: 'pressed' }),
      disabled: render({ disabled: true }),
    },
    options,
  );
}

/** For a story whose markup takes no args. */
export const NO_CONTROLS = { controls: { disable: true } };
