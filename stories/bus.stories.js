import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { Bus, connectStage, DataStore, mirrorStore, shareStore } from '../src/addons/bus/index.ts';
import { NO_CONTROLS } from './support/stage.js';

export default { title: 'Data and behaviour/Bus' };

/** It touches no element, so it would run unchanged in a worker. */
function runGame(bus) {
  const hero = new DataStore({ gold: 50, potions: 0 });
  shareStore(bus, 'Hero', hero);
  const inbox = bus.inbox({ auto: true });
  const say = (text) => bus.publish('ui:set_text', { id: 'said', text });

  inbox.subscribe('ui:action', ({ id }) => {
    if (id !== 'buy') return;
    hero.set('gold', hero.get('gold') - 10);
    hero.set('potions', hero.get('potions') + 1);
    bus.publish('ui:set_visible', { id: 'buy', visible: hero.get('gold') >= 10 });
    say('The game heard ui:action from "buy".');
  });
  inbox.subscribe('ui:value_changed', ({ id, value }) => {
    bus.publish('ui:set_value', { id: 'echo', value });
    say(`The game heard ui:value_changed from "${id}": ${value}.`);
  });
}

/** The game and the stage are at the two ends of a `MessageChannel`, and share only topics. */
export const OverAPort = {
  parameters: NO_CONTROLS,
  render() {
    const [ui, game] = [new Bus(), new Bus()];
    const { port1, port2 } = new MessageChannel();
    ui.link(port1);
    game.link(port2);
    runGame(game);
    const hero = mirrorStore(ui, 'Hero', { gold: 0, potions: 0 });

    let disconnect;
    function connect(stage) {
      disconnect?.();
      if (!stage) return;
      stage.stores.set('Hero', hero);
      disconnect = connectStage(ui, stage);
    }

    return html`
      <hud-stage resolution="720x300" ${ref(connect)}>
        <hud-scene>
          <hud-stack look="window" anchor="center" width="480" padding="24" gap="14">
            <hud-label
              look="heading"
              markup="Gold <Hero:gold> · Potions <Hero:potions>"
            ></hud-label>
            <hud-button id="buy">Buy a potion for 10</hud-button>
            <hud-slider id="dial" aria-label="Dial" value="30"></hud-slider>
            <hud-progress-bar id="echo" aria-label="The game's echo" value="30"></hud-progress-bar>
            <hud-label id="said" look="muted">The game has heard nothing yet.</hud-label>
          </hud-stack>
        </hud-scene>
      </hud-stage>
    `;
  },
};
