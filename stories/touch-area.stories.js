import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Widgets/Touch area', component: 'hud-touch-area' };

function drawRing() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 280, height: 280 });
  const context = Object.assign(canvas.getContext('2d'), { strokeStyle: '#ffc145', lineWidth: 70 });
  context.arc(140, 140, 100, 0, 2 * Math.PI);
  context.stroke();
  return canvas.toDataURL();
}

function showPhase({ currentTarget: area, phase }) {
  area.parentElement.querySelector('hud-label').text = phase;
}

/** Only the ring takes presses. Its hole and its corners let them through. */
export const ByAlpha = {
  args: { 'pass-through': false },
  render(args) {
    const ring = attributes({ src: drawRing(), anchor: 'center', width: 170, height: 170 });
    return onStage(html`
      <hud-image ${ring}></hud-image>
      <hud-touch-area ${ring} ${attributes(args)} @hud-pointer=${showPhase}></hud-touch-area>
      <hud-label anchor="center" look="muted" text="Point"></hud-label>
    `);
  },
};
