import { html } from 'lit';
import '../src/addons/three/index.js';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: '3D/Backdrop', component: 'hud-backdrop' };

const ISLAND = new URL('../examples/three/backdrop.gltf', import.meta.url).href;
const TALL = { height: 400 };

export const Backdrop = {
  args: { camera: 'Wide', animation: 'all', transition: 'camera 900 ease-in-out' },
  argTypes: {
    camera: { control: 'select', options: ['Wide', 'Crystal', 'Above', 'position 9 1 4 fov 50'] },
    animation: { control: 'select', options: ['all', 'Spin', 'Drift', 'none'] },
  },
  render: (args) =>
    onStage(
      html`
        <hud-backdrop src=${ISLAND} ${attributes(args)}></hud-backdrop>
        <hud-stack anchor="left" x="48" width="180" gap="12">
          <hud-label look="title">Skyhold</hud-label>
          <hud-button>Play</hud-button>
          <hud-button>Options</hud-button>
        </hud-stack>
      `,
      TALL,
    ),
};

export const CameraClip = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(
      html`
        <hud-backdrop src=${ISLAND} aria-label="An island in the sky">
          <hud-clip autoplay loop="ping-pong">
            <hud-track property="camera">
              <hud-key at="0" value="position -9 1 8 target 0 0.5 0" easing="ease-in-out"></hud-key>
              <hud-key at="5000" value="Crystal"></hud-key>
            </hud-track>
          </hud-clip>
        </hud-backdrop>
      `,
      TALL,
    ),
};
