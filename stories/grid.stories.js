import { html } from 'lit';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Structure/Grid', component: 'hud-grid' };

function gridOf(args, children) {
  return onStage(
    html`
      <hud-grid anchor="center" look="window" padding="20" ${attributes(args)}
        >${children}</hud-grid
      >
    `,
    { height: 280 },
  );
}

function cell(text, placement = {}) {
  return html`
    <hud-panel look="inset" ${attributes(placement)}>
      <hud-label anchor="center" text=${text}></hud-label>
    </hud-panel>
  `;
}

/** The first column is as wide as its longest label. Set `dir` to `rtl` to mirror it. */
export const Form = {
  args: { columns: 'auto 1fr', gap: '16 24', width: 480, 'align-items': 'center', dir: 'ltr' },
  render: (args) =>
    gridOf(
      args,
      ['Music', 'Sound effects', 'Voices'].map(
        (name, index) => html`
          <hud-label text=${name}></hud-label>
          <hud-slider aria-label=${name} value=${80 - 25 * index}></hud-slider>
        `,
      ),
    ),
};

/** As many columns as fit. Change `width`. */
export const AutoFill = {
  args: { columns: 'repeat(auto-fill, minmax(60, 1fr))', gap: 8, width: 520 },
  render: (args) =>
    gridOf(
      args,
      Array.from({ length: 18 }, (_, index) => cell(index + 1, { 'aspect-ratio': 1 })),
    ),
};

export const Spans = {
  parameters: NO_CONTROLS,
  render: () =>
    gridOf({ columns: '140 1fr 1fr', rows: '48 1fr 1fr', gap: 8, width: 560, height: 240 }, [
      cell('Quests', { column: '1 / -1' }),
      cell('Map', { row: 'span 2' }),
      cell('Goal', { column: 'span 2' }),
      cell('Reward'),
      cell('Time left'),
    ]),
};
