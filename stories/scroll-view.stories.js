import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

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
