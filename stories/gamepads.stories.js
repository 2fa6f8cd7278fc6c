import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Input/Gamepads', parameters: NO_CONTROLS };

const PROMPTS = [
  '<Prompt:accept> Select   <Prompt:cancel> Back   <Prompt:pause> Pause',
  '<Prompt:up> <Prompt:down> <Prompt:left> <Prompt:right> Move',
  '<Prompt:tab-previous> <Prompt:tab-next> Switch tabs',
];
const HEROES = ['Knight', 'Mage', 'Rogue', 'Ranger'];

/** Press a button on a pad, and then a key. */
export const Prompts = {
  render: () =>
    onStage(html`
      <hud-stack anchor="center" gap="12" align-items="center">
        ${PROMPTS.map((markup) => html`<hud-label markup=${markup}></hud-label>`)}
        <hud-label look="muted" markup="Last used: <Input:device> (<Input:family>)"></hud-label>
      </hud-stack>
    `),
};

/** The keyboard is player 0, and the first three pads are players 1 to 3. */
function seatPlayers(stage) {
  if (!stage) return;
  queueMicrotask(() => {
    for (const player of [1, 2, 3]) {
      stage.input.assign(`gamepad-${player - 1}`, player);
      stage.querySelectorAll('hud-button')[player].focus({ player });
    }
  });
}

/** Each player has a focus and a ring of their own. Click a hero, or use up to three pads. */
export const FourPlayers = {
  render: () => html`
    <hud-stage resolution="720x200" ${ref(seatPlayers)}>
      <hud-scene>
        <hud-stack anchor="center" direction="row" gap="40">
          ${HEROES.map((hero) => html`<hud-button text=${hero}></hud-button>`)}
        </hud-stack>
      </hud-scene>
    </hud-stage>
  `,
};
