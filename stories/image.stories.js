import { html } from 'lit';
import { COIN_ATLAS, FRAME, LANDSCAPE } from './support/art.js';
import { attributes, gallery, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Widgets/Image', component: 'hud-image' };

const image = (values) => html`<hud-image ${attributes(values)}></hud-image>`;

/** A gallery of images that share `common`. Takes `{caption: attributes}`. */
function images(common, examples) {
  const entries = Object.entries(examples).map(([name, own]) => [
    name,
    image({ ...common, ...own }),
  ]);
  return gallery(Object.fromEntries(entries));
}

export const Image = {
  args: { src: LANDSCAPE, width: 240, 'aria-label': 'Hills at dusk' },
  render: (args) => onStage(image({ anchor: 'center', ...args })),
};

export const Modes = {
  parameters: NO_CONTROLS,
  render: () =>
    images(
      { src: LANDSCAPE, width: 120, height: 120, background: '$sunken' },
      Object.fromEntries(['stretch', 'contain', 'cover', 'tile'].map((mode) => [mode, { mode }])),
    ),
};

export const NineSlice = {
  parameters: NO_CONTROLS,
  render: () =>
    images(
      { src: FRAME, slice: 12, width: 180, height: 108 },
      { source: { width: 36, height: 36 }, stretched: {}, tiled: { mode: 'tile' } },
    ),
};

export const PartsAndColours = {
  parameters: NO_CONTROLS,
  render: () =>
    images(
      { src: LANDSCAPE, height: 90 },
      {
        uv: { uv: '0.5 0 0.5 0.6' },
        tint: { tint: 'salmon' },
        palette: { palette: '#24634a white, #ffc145 tomato' },
        radius: { radius: 24 },
      },
    ),
};

/** A frame and a tag of an atlas, and a frame in a line of text. */
export const Atlas = {
  parameters: NO_CONTROLS,
  render: () =>
    gallery({
      'fx#coin1': image({ src: 'fx#coin1' }),
      'fx#spin': image({ src: 'fx#spin' }),
      markup: html`<hud-label markup=${'250 <Images:spin>'}></hud-label>`,
    }),
  decorators: [
    (story) =>
      html`<div><hud-skin .data=${{ atlases: { fx: COIN_ATLAS } }}></hud-skin>${story()}</div>`,
  ],
};

function doodle({ currentTarget: canvas, offsetX, offsetY }) {
  const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#ffc145' });
  context.fillRect(offsetX - 2, offsetY - 2, 4, 4);
}

/** Move the pointer over the small canvas, and the image follows. */
export const LiveCanvas = {
  parameters: NO_CONTROLS,
  render: () => html`
    <canvas
      id="pad"
      width="120"
      height="80"
      style="background: #0d1126"
      @pointermove=${doodle}
    ></canvas>
    ${onStage(image({ source: 'pad', anchor: 'center', width: 240, background: '$sunken', sampling: 'nearest' }))}
  `,
};
