import { html } from 'lit';
import { NAMES, pilots } from './support/pilots.js';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/List', component: 'hud-list' };

const listOf = (items) => (args) =>
  onStage(
    html`
      <hud-list
        aria-label="High scores"
        anchor="center"
        width="420"
        height="252"
        .items=${items}
        ${attributes(args)}
      >
        <template>
          <hud-stack direction="row" width="100%" height="100%" padding="0 20" align-items="center">
            <hud-label width="90" look="muted" markup="<Item:rank|number>"></hud-label>
            <hud-label grow="1" bind-text="Item:name"></hud-label>
            <hud-label markup="<Item:score|number>"></hud-label>
          </hud-stack>
        </template>
      </hud-list>
    `,
    { height: 300 },
  );

export const List = {
  args: { selection: 'single', selected: '[2]', 'row-height': 36 },
  render: listOf(pilots(40)),
};

export const MultipleSelection = {
  args: { selection: 'multiple', selected: '[1, 2, 4]' },
  render: listOf(pilots(40)),
};

/** Only the rows in view exist. */
export const AMillionRows = { args: { 'scroll-y': 18_000_000 }, render: listOf(pilots(1_000_000)) };

export const RightToLeft = { args: { dir: 'rtl', selected: '[2]' }, render: listOf(pilots(40)) };

const namesWith = (args) => html`
  <hud-list aria-label="Pilots" width="140" height="162" .items=${NAMES} ${attributes(args)}>
    <hud-label slot="empty" look="muted" text="No pilots"></hud-label>
  </hud-list>
`;

export const States = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery(
      {
        rest: namesWith({}),
        selected: namesWith({ selected: '[1]' }),
        focused: namesWith({ selected: '[1]', 'initial-focus': true }),
        disabled: namesWith({ selected: '[1]', disabled: true }),
      },
      { height: 240 },
    ),
};

export const Empty = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-list aria-label="Servers" anchor="center" width="420" height="160">
        <hud-label slot="empty" look="muted" text="No servers answered"></hud-label>
        <hud-button slot="empty" text="Search again"></hud-button>
      </hud-list>
    `),
};

const GEMS = Object.entries({
  Ruby: '#e5484d',
  Amber: '#e58a1f',
  Jade: '#30a46c',
  Opal: '#3e9fd8',
  Iris: '#8e6ce0',
});
const BAG = Array.from({ length: 60 }, (_, id) => {
  const [name, color] = GEMS[(id * 3) % GEMS.length];
  return { id, name, color, count: 1 + ((id * 7) % 20) };
});

/** An inventory. As many tiles share a line as fit. */
export const Tiles = {
  args: { 'tile-width': 84, gap: 8, padding: 14, width: 480, height: 252, selected: '[6]' },
  render: (args) =>
    onStage(
      html`
        <hud-list aria-label="Bag" anchor="center" item-key="id" .items=${BAG} ${attributes(args)}>
          <template>
            <hud-panel
              anchor="center"
              y="-8"
              width="26"
              height="26"
              radius="4"
              rotation="45"
              bind-background="Item:color"
            ></hud-panel>
            <hud-label
              anchor="bottom"
              y="-6"
              look="muted"
              markup="<Item:name> <Item:count>"
            ></hud-label>
          </template>
        </hud-list>
      `,
      { height: 280 },
    ),
};

const LINES = [
  'Ready when you are.',
  'Two of them went round the back of the mill, so somebody should stay by the flag this time.',
  'On my way!',
  'A name such as <Styles:title> stays text.',
];
const messageAt = (id) => ({ id, from: NAMES[id % NAMES.length], text: LINES[id % LINES.length] });

function addMessage({ target }) {
  const list = target.parentElement.querySelector('hud-list');
  list.items = [...list.items, messageAt(list.items.length)];
}

/** Rows are as tall as their text. It follows new messages until it is scrolled back. */
export const Chat = {
  args: { 'row-height': 'auto', stick: 'end', selection: 'none', width: 440, height: 220 },
  render: (args) =>
    onStage(
      html`
        <hud-stack anchor="center" gap="12" align-items="end">
          <hud-list
            aria-label="Chat"
            item-key="id"
            .items=${Array.from({ length: 200 }, (_, id) => messageAt(id))}
            ${attributes(args)}
          >
            <template>
              <hud-stack direction="row" width="100%" padding="6 16" gap="12">
                <hud-label width="48" color="$accent" bind-text="Item:from"></hud-label>
                <hud-label grow="1" shrink="1" overflow="wrap" bind-text="Item:text"></hud-label>
              </hud-stack>
            </template>
          </hud-list>
          <hud-button text="Add a message" @click=${addMessage}></hud-button>
        </hud-stack>
      `,
      { height: 320 },
    ),
};

/** Focus goes to the controls, whose edits go back to the store. */
export const RowsWithControls = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(
      html`
        <hud-store
          name="Voice"
          .data=${{ players: NAMES.map((name, at) => ({ name, volume: 100 - at * 12 })) }}
        ></hud-store>
        <hud-list
          aria-label="Voices"
          anchor="center"
          width="440"
          height="220"
          row-height="48"
          selection="none"
          bind-items="Voice:players"
        >
          <template>
            <hud-stack
              direction="row"
              width="100%"
              height="100%"
              padding="0 20"
              gap="16"
              align-items="center"
            >
              <hud-label width="60" bind-text="Item:name"></hud-label>
              <hud-slider
                grow="1"
                bind-aria-label="Item:name"
                bind-value="Item:volume"
              ></hud-slider>
              <hud-label width="40" text-align="end" bind-text="Item:volume"></hud-label>
            </hud-stack>
          </template>
        </hud-list>
      `,
      { height: 260 },
    ),
};
