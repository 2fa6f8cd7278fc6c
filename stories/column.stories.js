import { html } from 'lit';
import { NAMES, pilots } from './support/pilots.js';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Column', component: 'hud-column' };

const tableOf = (columns, args) =>
  onStage(
    html`
      <hud-list
        aria-label="High scores"
        anchor="center"
        item-key="rank"
        .items=${pilots(40)}
        ${attributes({ width: 560, height: 236, selected: '[3]', ...args })}
      >
        ${columns}
      </hud-list>
    `,
    { height: 280 },
  );

const scores = (nameArgs) => html`
  <hud-column field="rank" text="Rank" width="90" sortable></hud-column>
  <hud-column
    ${attributes({ field: 'name', text: 'Pilot', sortable: true, ...nameArgs })}
  ></hud-column>
  <hud-column field="accuracy" text="Hits" format="percent" text-align="center"></hud-column>
  <hud-column field="score" text="Score" format="number" text-align="end" sortable></hud-column>
`;

/** The controls change the second column. A click on a header sorts by it. */
export const Column = {
  args: { field: 'name', text: 'Pilot', width: 180, 'text-align': 'start', sortable: true },
  render: (args) => tableOf(scores(args), { sort: '-score' }),
};

export const States = {
  parameters: NO_CONTROLS,
  render: () =>
    tableOf(
      html`
        <hud-column field="name" text="Rest" sortable></hud-column>
        <hud-column field="rank" text="Sorted" sortable></hud-column>
        <hud-column field="name" text="Hover" sortable states="hover"></hud-column>
        <hud-column field="name" text="Focused" sortable states="focused"></hud-column>
        <hud-column field="name" text="Disabled" sortable disabled></hud-column>
      `,
      { sort: 'rank' },
    ),
};

export const RightToLeft = {
  parameters: NO_CONTROLS,
  render: () => tableOf(scores(), { dir: 'rtl', sort: '-score' }),
};

/** Columns that are wider than their list scroll sideways, header and all. */
export const TooWide = {
  parameters: NO_CONTROLS,
  render: () => tableOf(scores({ width: 400 }), { width: 420 }),
};

const byName = (valueAt) => Object.fromEntries(NAMES.map((name, at) => [name, valueAt(at)]));

/** Each column reads a store of its own, by the row's key. */
export const SeveralStores = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(
      html`
        <hud-store name="Lobby" .data=${{ players: NAMES.map((name) => ({ name })) }}></hud-store>
        <hud-store name="Net" .data=${{ pings: byName((at) => 20 + ((at * 53) % 90)) }}></hud-store>
        <hud-store name="Voice" .data=${{ muted: byName((at) => at % 3 === 1) }}></hud-store>
        <hud-list
          aria-label="Lobby"
          anchor="center"
          width="480"
          height="236"
          row-height="44"
          selection="none"
          item-key="name"
          sort="ping"
          bind-items="Lobby:players"
        >
          <hud-column field="name" text="Player" sortable></hud-column>
          <hud-column
            field="ping"
            text="Ping"
            text-align="end"
            sortable
            bind-items="Net:pings"
          ></hud-column>
          <hud-column text="Muted" text-align="center" bind-items="Voice:muted">
            <template><hud-toggle aria-label="Muted" bind-checked="Item"></hud-toggle></template>
          </hud-column>
        </hud-list>
      `,
      { height: 280 },
    ),
};

export const Empty = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-list aria-label="High scores" anchor="center" width="560" height="160">
        ${scores()}
        <hud-label slot="empty" look="muted" text="Nobody has flown yet"></hud-label>
      </hud-list>
    `),
};
