import { html } from 'lit';
import { attributes } from './support/stage.js';

export default { title: 'Structure/Scene', component: 'hud-scene' };

const withDialog = (args) => html`
  <hud-stage resolution="720x300">
    <hud-scene>
      <hud-stack anchor="left" x="40" gap="12">
        <hud-button look="primary">Continue</hud-button>
        <hud-button command="show" commandfor="confirm">Quit</hud-button>
      </hud-stack>
    </hud-scene>

    <hud-scene id="confirm" aria-label="Quit" ${attributes(args)}>
      <hud-stack anchor="center" look="window" padding="24 32" gap="8" align-items="center">
        <hud-label look="heading">Quit the game?</hud-label>
        <hud-label look="muted">Your progress has been saved.</hud-label>
        <hud-stack direction="row" gap="12" margin="16 0 0">
          <hud-button command="close" value="quit">Quit</hud-button>
          <hud-button command="close" look="primary">Stay</hud-button>
        </hud-stack>
      </hud-stack>
      <hud-on action="cancel"><hud-do command="close"></hud-do></hud-on>
    </hud-scene>
  </hud-stage>
`;

/** Nothing behind a modal scene gets input. Close it, and Quit shows it again. */
export const Modal = {
  args: { modal: true, enter: 'fade', exit: 'fade' },
  render: withDialog,
};

/** Press Quit to see the scene play its `enter`. */
export const Sliding = {
  args: { hidden: true, enter: 'slide-left', exit: 'slide-right' },
  render: withDialog,
};

/** A passive scene never takes focus, so the game keeps its keys. */
export const Passive = {
  args: { passive: true },
  render: (args) => html`
    <hud-stage resolution="720x200">
      <hud-scene ${attributes(args)}>
        <hud-label x="24" y="16" look="heading">Wave 7</hud-label>
        <hud-label anchor="top-right" x="-24" y="16" look="heading" color="$accent"
          >12,450</hud-label
        >
        <hud-button anchor="bottom-right" x="-24" y="-24">Map</hud-button>
      </hud-scene>
    </hud-stage>
  `,
};
