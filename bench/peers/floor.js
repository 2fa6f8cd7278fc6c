// The least that Canvas 2D can do for the same pixels: no layout, input or accessibility.
import { onDemand } from '../lib/frames.js';
import { addCanvas, BUTTON, COLORS, SCREEN } from '../lib/scene.js';

export const kind = 'floor';

const { width, height, radius } = BUTTON;
const BASELINE = 12;

export function buttons(specs) {
  const context = addCanvas().getContext('2d');
  context.font = BUTTON.font;
  context.textAlign = 'center';
  const states = specs.map((spec) => ({ ...spec, offset: 0, opacity: 1 }));
  const relabelled = new Set();
  let hasMoved = true;

  function drawButton({ x, y, text, offset, opacity }) {
    const left = Math.round(x + offset);
    context.globalAlpha = opacity;
    context.fillStyle = COLORS.face;
    context.beginPath();
    context.roundRect(left, y, width, height, radius);
    context.fill();
    context.fillStyle = COLORS.text;
    context.fillText(text, left + width / 2, y + BASELINE);
  }

  const requestDraw = onDemand(() => {
    if (hasMoved) context.clearRect(0, 0, SCREEN.width, SCREEN.height);
    else for (const { x, y } of relabelled) context.clearRect(x, y, width, height);
    for (const state of hasMoved ? states : relabelled) drawButton(state);
    relabelled.clear();
    hasMoved = false;
  });
  requestDraw();

  return {
    setText(index, text) {
      states[index].text = text;
      relabelled.add(states[index]);
      requestDraw();
    },
    setPose(index, pose) {
      Object.assign(states[index], pose);
      hasMoved = true;
      requestDraw();
    },
  };
}
