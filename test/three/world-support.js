import { mountScene } from '../../src/addons/testing/index.js';

/** The left and the right of the top half are buttons, with a slider under them. The rest is clear. */
export const CONSOLE = `
  <hud-button id="left" width="100" height="50" radius="0" background="red">Left</hud-button>
  <hud-button id="right" x="100" width="100" height="50" radius="0" background="blue">Right</hud-button>
  <hud-slider id="slider" aria-label="Power" y="50" width="200" height="20"></hud-slider>`;

export function mountConsole(content = CONSOLE, attributes = {}) {
  return mountScene(content, { attributes: { resolution: '200x100', ...attributes } });
}
