import { html } from 'lit';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Pixels', component: 'hud-pixels' };

const EMBERS = '#0d1126 #3b1020 #7a1a1a #c2361b #ee6f1e #ffa733 #ffd966 #fff6d0';
const HOTTEST = 7;

/** Each pixel takes the heat of one below it, and now and then cools. */
function fire(pixels, width) {
  const bottom = pixels.length - width;
  pixels.fill(HOTTEST, bottom);
  for (let at = bottom - 1; at >= 0; at--) {
    const below = at + width - Math.round(Math.random() * 2 - 1);
    pixels[at] = (pixels[below] ?? HOTTEST) - (Math.random() < 0.3 ? 1 : 0);
  }
}

function ripples() {
  let time = 0;
  return (pixels, width, height, deltaMs) => {
    time += deltaMs;
    for (let at = 0; at < width * height; at++) {
      const reach = Math.hypot((at % width) - width / 2, Math.floor(at / width) - height / 2);
      const wave = 0.5 + 0.5 * Math.sin(reach * 0.8 - time / 200);
      pixels[at * 4] = 20;
      pixels[at * 4 + 1] = 80 + 120 * wave;
      pixels[at * 4 + 2] = 160 + 90 * wave;
      pixels[at * 4 + 3] = 255;
    }
  };
}

const pixelsWith = (draw, args) => html`
  <hud-pixels
    .draw=${draw}
    ${attributes({ 'buffer-width': 32, 'buffer-height': 32, width: 128, ...args })}
  ></hud-pixels>
`;

export const Pixels = {
  args: { 'aria-label': 'A fire', 'buffer-width': 96, width: 384, palette: EMBERS },
  render: (args) => onStage(pixelsWith(fire, { anchor: 'center', ...args })),
};

export const Kinds = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      indexed: pixelsWith(fire, { palette: EMBERS }),
      RGBA: pixelsWith(ripples()),
      smooth: pixelsWith(ripples(), { sampling: 'smooth' }),
      'round and tinted': pixelsWith(ripples(), { radius: '50%', tint: 'lime' }),
    }),
};
