import { html } from 'lit';

export default { title: 'Tools/Debug overlay' };

const LAYERS = ['bounds', 'touch', 'docks', 'damage', 'focus', 'cost'];

export const DebugOverlay = {
  args: { layers: LAYERS },
  argTypes: { layers: { control: 'inline-check', options: LAYERS } },
  render: ({ layers }) => html`
    <hud-stage resolution="720x340" .debug=${layers.join(' ') || false}>
      <hud-scene id="options">
        <hud-label id="heading" look="title" x="32" y="24">Options</hud-label>
        <hud-stack id="menu" x="32" dock-top="heading.bottom 32" width="220" gap="24" padding="12">
          <hud-toggle checked>Subtitles</hud-toggle>
          <hud-slider aria-label="Volume" value="60"></hud-slider>
          <hud-button id="apply" initial-focus>Apply</hud-button>
        </hud-stack>
        <hud-progress-bar
          aria-label="Loading"
          dock-left="menu.right 48"
          dock-right="parent.right 48"
          dock-bottom="parent.bottom 48"
        >
          <hud-clip autoplay loop="ping-pong">
            <hud-track property="value">
              <hud-key at="0" value="20"></hud-key>
              <hud-key at="2000" value="100"></hud-key>
            </hud-track>
          </hud-clip>
        </hud-progress-bar>
        <hud-button x="330" y="140" width="72" height="72" radius="50%">Fire</hud-button>
        <hud-touch-area x="450" y="140" width="110" height="72" pass-through></hud-touch-area>
      </hud-scene>
    </hud-stage>
  `,
};
