import { html } from 'lit';
import { DataProvider } from '../src/index.ts';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/Store', component: 'hud-store' };

/** Everything in the store's parent can read it, and a bound control writes to it. */
export const Store = {
  args: { name: 'Hero', data: '{"name": "Ada", "health": 0.75}' },
  render: (args) =>
    onStage(html`
      <hud-store ${attributes(args)}></hud-store>
      <hud-stack anchor="center" width="320" gap="12">
        <hud-label look="heading" bind-text="Hero:name"></hud-label>
        <hud-label markup="Health <Hero:health|percent>"></hud-label>
        <hud-slider aria-label="Health" max="1" step="0.01" bind-value="Hero:health"></hud-slider>
      </hud-stack>
    `),
};

const card = (store) => html`
  <hud-stack look="window" width="220" padding="20" align-items="center">
    ${store}
    <hud-label look="heading" bind-text="Hero:name"></hud-label>
  </hud-stack>
`;

/** Both labels read `Hero:name`. */
export const NearestNameWins = {
  parameters: NO_CONTROLS,
  render: () => html`
    <div>
      <hud-store name="Hero" data='{"name": "Ada"}'></hud-store>
      ${gallery({
        'the outer store': card(),
        'a store of its own': card(
          html`<hud-store name="Hero" data='{"name": "Brin"}'></hud-store>`,
        ),
      })}
    </div>
  `,
};

/** The sliders edit a buffer. Apply writes it to a store that outlasts a reload. */
export const ApplyAndRevert = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(
      html`
        <hud-store
          name="Settings"
          persist="hudlit-story"
          data='{"music": 0.8, "effects": 0.5}'
        ></hud-store>
        <hud-store name="Draft" buffer="Settings"></hud-store>
        <hud-stack anchor="center" width="360" gap="10">
          <hud-label
            markup="Music <Draft:music|percent>, saved as <Settings:music|percent>"
          ></hud-label>
          <hud-slider aria-label="Music" max="1" step="0.05" bind-value="Draft:music"></hud-slider>
          <hud-label markup="Effects <Draft:effects|percent>, written on release"></hud-label>
          <hud-slider
            aria-label="Effects"
            max="1"
            step="0.05"
            bind-value="Draft:effects"
            write-on="change"
          ></hud-slider>
          <hud-stack direction="row" gap="12" bind-disabled="!Draft:$dirty">
            <hud-button command="commit" commandfor="Draft">Apply</hud-button>
            <hud-button command="revert" commandfor="Draft">Revert</hud-button>
          </hud-stack>
        </hud-stack>
      `,
      { height: 280 },
    ),
};

const race = {
  start: performance.now(),
  boost: 20,
  get time() {
    return performance.now() - this.start;
  },
  get speed() {
    return 120 + this.boost + 15 * Math.sin(this.time / 700);
  },
};

/** A provider reads a plain object each frame, and the slider writes into that object. */
export const LiveObject = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-store
        name="Race"
        .store=${new DataProvider(race, ['time', 'speed', 'boost'])}
      ></hud-store>
      <hud-stack anchor="center" width="320" gap="12">
        <hud-label look="heading" markup="<Race:speed|number:0> km/h"></hud-label>
        <hud-label markup="Lap time <Race:time|time>"></hud-label>
        <hud-slider aria-label="Boost" bind-value="Race:boost"></hud-slider>
      </hud-stack>
    `),
};

const SERVERS = {
  servers: [
    { name: 'Old Docks', players: 14 },
    { name: 'Salt Mine', players: 3 },
  ],
};

/** Change `src` to something broken: `$error` shows, and the last good list stays. */
export const Remote = {
  args: { src: `data:application/json,${JSON.stringify(SERVERS)}` },
  render: (args) =>
    onStage(html`
      <hud-store name="Lobby" readonly ${attributes(args)}></hud-store>
      <hud-stack anchor="center" width="520" gap="8">
        <hud-label look="heading" markup="<Lobby:servers.length> servers"></hud-label>
        <hud-label markup="<Lobby:servers.0.name>: <Lobby:servers.0.players> players"></hud-label>
        <hud-label markup="<Lobby:servers.1.name>: <Lobby:servers.1.players> players"></hud-label>
        <hud-label look="muted" bind-hidden="!Lobby:$loading">Loading…</hud-label>
        <hud-label look="muted" overflow="wrap" bind-text="Lobby:$error"></hud-label>
      </hud-stack>
    `),
};
