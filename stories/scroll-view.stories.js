import { html } from 'lit';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Scroll view', component: 'hud-scroll-view' };

const viewOf = (content) => (args) =>
  onStage(
    html`
      <hud-scroll-view aria-label="Levels" anchor="center" look="inset" ${attributes(args)}>
        ${content}
      </hud-scroll-view>
    `,
    { height: 280 },
  );

function levels(count, layout) {
  const buttons = Array.from(
    { length: count },
    (_, index) => html`<hud-button min-width="130" text="Level ${index + 1}"></hud-button>`,
  );
  return html`<hud-stack padding="20" gap="12" ${attributes(layout)}>${buttons}</hud-stack>`;
}

/** It scrolls by wheel, drag and scrollbar, and follows the focus. */
export const Vertical = {
  args: { axis: 'y', width: 320, height: 220 },
  render: viewOf(levels(12, { width: '100%' })),
};

export const Horizontal = {
  args: { axis: 'x', width: 520, height: 92 },
  render: viewOf(levels(12, { direction: 'row' })),
};

export const BothWays = {
  args: { axis: 'both', width: 520, height: 220, 'scroll-x': 80, 'scroll-y': 40 },
  render: viewOf(levels(48, { direction: 'row', wrap: true, width: 880 })),
};

/** It starts at the right, and has its upright bar on the left. */
export const RightToLeft = {
  args: { axis: 'both', dir: 'rtl', width: 520, height: 220 },
  render: BothWays.render,
};

/** Each shelf scrolls sideways. At its end it leaves the wheel to the view round it. */
export const Nested = {
  args: { width: 520, height: 240 },
  render: viewOf(html`
    <hud-stack width="100%" padding="12 16">
      ${['Forest', 'Caves', 'Harbour'].map(
        (world) => html`
          <hud-label look="muted" text=${world}></hud-label>
          <hud-scroll-view aria-label=${world} axis="x" height="92">
            ${levels(8, { direction: 'row' })}
          </hud-scroll-view>
        `,
      )}
    </hud-stack>
  `),
};

const TALE = 'The mill had stood empty since the flood, and nobody asked who kept its lamp lit. ';

const taleWith = (args) => html`
  <hud-scroll-view aria-label="Tale" look="inset" width="116" height="150" ${attributes(args)}>
    <hud-stack width="100%" padding="10 14">
      <hud-label look="muted" overflow="wrap" text=${TALE.repeat(2)}></hud-label>
    </hud-stack>
  </hud-scroll-view>
`;

/** With nothing focusable inside, it takes focus itself. */
export const States = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery(
      {
        rest: taleWith({}),
        hover: taleWith({ states: 'hover' }),
        focused: taleWith({ 'initial-focus': true }),
        'bar held': taleWith({ states: 'scrollbar-held', 'scroll-y': 60 }),
        disabled: taleWith({ disabled: true }),
      },
      { height: 230 },
    ),
};
