import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Widgets/List', component: 'hud-list' };

const NAMES = ['Ada', 'Brin', 'Cato', 'Dara', 'Eiko', 'Femi', 'Gus'];

/** Items that are made when a row asks for them. */
function pilots(length) {
  const at = (index) => ({
    rank: index + 1,
    name: NAMES[index % NAMES.length],
    score: (length - index) * 25,
  });
  return { length, at };
}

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
          <hud-label anchor="left" x="16" look="muted" markup="<Item:rank|number>"></hud-label>
          <hud-label anchor="left" x="110" bind-text="Item:name"></hud-label>
          <hud-label
            anchor="right"
            x="-24"
            color="$accent"
            markup="<Item:score|number>"
          ></hud-label>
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

export const Disabled = { args: { disabled: true, selected: '[2]' }, render: listOf(pilots(5)) };
