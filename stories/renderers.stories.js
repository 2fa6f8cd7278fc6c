import { html } from 'lit';
import '../src/addons/webgl/index.js';
import { LANDSCAPE } from './support/art.js';
import { NO_CONTROLS } from './support/stage.js';

export default { title: 'Structure/Renderers', parameters: NO_CONTROLS };

const RIPPLE = `vec4 shade(vec2 uv) {
  return picture(uv + vec2(0.02 * sin(20.0 * uv.y + param.x), 0));
}`;
const FLASH = `vec4 shade(vec2 uv) {
  return mix(picture(uv), vec4(param.rgb, 1), param.a);
}`;
const DISSOLVE = `vec4 shade(vec2 uv) {
  float noise = fract(sin(dot(floor(uv * size / 6.0), vec2(12.9, 78.2))) * 4375.5);
  return noise < param.x ? vec4(0) : picture(uv);
}`;

const shaded = (caption, shader, from, to, loop) => html`
  <hud-stack gap="12" align-items="center">
    <hud-image src=${LANDSCAPE} width="200" radius="12" shader=${shader} shader-param=${from}>
      <hud-clip autoplay loop=${loop}>
        <hud-track property="shader-param">
          <hud-key at="0" value=${from}></hud-key>
          <hud-key at="1500" value=${to}></hud-key>
        </hud-track>
      </hud-clip>
    </hud-image>
    <hud-label look="muted" text=${caption}></hud-label>
  </hud-stack>
`;

/** Three shaders, each with an animated `shader-param`. */
export const Shaders = () => html`
  <hud-stage resolution="720x220" renderer="webgl">
    <hud-scene>
      <hud-stack anchor="center" direction="row" gap="24">
        ${shaded('ripple', RIPPLE, '0 0 0 0', '6.283 0 0 0', 'repeat')}
        ${shaded('flash', FLASH, '1 0.2 0.2 0', '1 0.2 0.2 0.8', 'ping-pong')}
        ${shaded('dissolve', DISSOLVE, '0.1 0 0 0', '0.9 0 0 0', 'ping-pong')}
      </hud-stack>
    </hud-scene>
  </hud-stage>
`;
