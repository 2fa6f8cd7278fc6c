import { html } from 'lit';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Tabs', component: 'hud-tabs' };

const pageOf = (text, content, more = {}) => html`
  <hud-tab look="panel" ${attributes({ text, ...more })}>
    <hud-stack width="100%" padding="16" gap="12">${content}</hud-stack>
  </hud-tab>
`;

const settings = (args) =>
  onStage(
    html`
      <hud-tabs aria-label="Settings" anchor="center" width="640" height="260" ${attributes(args)}>
        <hud-label slot="start" markup="<Prompt:tab-previous>"></hud-label>
        <hud-label slot="end" markup="<Prompt:tab-next>"></hud-label>
        ${pageOf(
          'Audio',
          html`
            <hud-slider aria-label="Volume" value="70"></hud-slider>
            <hud-toggle checked>Subtitles</hud-toggle>
          `,
        )}
        ${pageOf('Video', html`<hud-toggle variant="switch">Full screen</hud-toggle>`)}
        ${pageOf('Online', '', { disabled: true })}
        ${pageOf('Credits', html`<hud-label>Made by three friends and a cat.</hud-label>`)}
      </hud-tabs>
    `,
    { height: 290 },
  );

export const Tabs = {
  args: { value: 'Audio', orientation: 'horizontal', 'header-align': 'start', disabled: false },
  render: settings,
};

export const Vertical = { args: { orientation: 'vertical' }, render: settings };

export const RightToLeft = { args: { dir: 'rtl', 'header-align': 'stretch' }, render: settings };

export const States = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-tabs anchor="center" aria-label="States" initial-focus>
        <hud-tab text="selected"></hud-tab>
        <hud-tab text="rest"></hud-tab>
        <hud-tab text="hover" states="hover"></hud-tab>
        <hud-tab text="pressed" states="pressed"></hud-tab>
        <hud-tab text="disabled" disabled></hud-tab>
      </hud-tabs>
    `),
};

const BAGS = 'Swords Bows Staves Shields Helmets Boots Rings Potions Scrolls Food Keys Maps';

/** Headers that do not fit scroll, and the selected one is kept in view. */
export const Many = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-tabs anchor="center" aria-label="Bags" width="640" height="160" value="Potions">
        ${BAGS.split(' ').map((bag) => pageOf(bag, html`<hud-label text="${bag}: none"></hud-label>`))}
      </hud-tabs>
    `),
};
