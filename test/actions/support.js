import { mountScene } from '../../src/addons/testing/index.js';
import { record } from '../support/scenario.js';

export const step = (attributes) => `<hud-do ${attributes}></hud-do>`;

/** A step that adds a word to the log. */
export const say = (word, attributes = '') =>
  step(`command="--${word}" target="log" ${attributes}`);

export const clip = (id, duration) => `<hud-clip id="${id}"><hud-track target="log" property="x">
  <hud-key at="0" value="0"></hud-key><hud-key at="${duration}" value="${duration}"></hud-key></hud-track></hud-clip>`;

/** A scene whose button `go` runs the steps. `said()` gives the words since it was last called. */
export async function mountSteps(steps, { on = '', beside = '', after = '' } = {}) {
  const mounted =
    await mountScene(`<hud-store name="Game"></hud-store><hud-panel id="log"></hud-panel>${beside}
    <hud-button id="go"><hud-on id="on" event="click" ${on}>${steps}</hud-on></hud-button></hud-scene>${after}<hud-scene passive>`);
  const words = record(mounted.get('log'), 'command', ({ command }) => command.slice(2));
  const said = () => words.splice(0).join(' ');
  return {
    ...mounted,
    said,
    game: mounted.get('go').stores.get('Game'),
    go: () => (mounted.get('go').click(), said()),
    tick: (time) => (mounted.stage.tick(time), said()),
  };
}
