import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { addPart, hasPart, Part, removePart } from '../src/index.ts';
import { NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/Parts', parameters: NO_CONTROLS };

class Spin extends Part {
  tick(deltaMs) {
    this.owner.rotation += deltaMs / 8;
  }
}

function toggleSpin({ currentTarget }) {
  const gem = currentTarget.closest('hud-scene').querySelector('#gem');
  if (hasPart(gem, Spin)) removePart(gem, Spin);
  else addPart(gem, Spin);
}

/** The gem is a plain panel. It turns for as long as it has a `Spin` part. */
export const AttachedAtRunTime = {
  render: () =>
    onStage(html`
      <hud-stack anchor="center" direction="row" gap="48" align-items="center">
        <hud-panel
          id="gem"
          width="72"
          height="72"
          background="$accent"
          ${ref((gem) => gem && addPart(gem, Spin))}
        ></hud-panel>
        <hud-button @click=${toggleSpin}>Add or remove the part</hud-button>
      </hud-stack>
    `),
};
