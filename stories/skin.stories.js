import { html } from 'lit';
import { FRAME } from './support/art.js';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/Skin', component: 'hud-skin' };

const skinned = (args) =>
  onStage(
    html`
      <hud-skin ${attributes(args)}></hud-skin>
      <hud-stack anchor="center" look="window" width="380" padding="24" gap="16">
        <hud-label look="heading">Options</hud-label>
        <hud-slider aria-label="Volume" value="60"></hud-slider>
        <hud-stack direction="row" gap="12">
          <hud-button grow="1">Back</hud-button>
          <hud-button grow="1" look="primary">Apply</hud-button>
        </hud-stack>
      </hud-stack>
    `,
    { height: 260 },
  );

const storyOf = (skin) => ({ args: { data: JSON.stringify(skin, null, 2) }, render: skinned });

/** Changing tokens recolours every style that uses them. */
export const Tokens = storyOf({
  version: 1,
  tokens: {
    surface: '#12291f',
    sunken: '#081610',
    line: '#4d8a6b',
    control: '#24634a',
    'control-edge': '#143b2b',
    'control-hover': '#2d7a5b',
    'control-pressed': '#1c4f3a',
  },
});

/** A style changes only the keys that it names. */
export const Styles = storyOf({
  version: 1,
  styles: {
    window: { radius: 0, border: '4 $text', shadow: '8 8 0 black' },
    heading: { font: '700 26px monospace', 'letter-spacing': 4 },
    button: { radius: 0, font: '700 18px monospace' },
    slider: { pieces: { track: { radius: 0 }, fill: { radius: 0 }, handle: { radius: 0 } } },
  },
});

/** With nothing to change, this is the built-in skin. */
export const Default = storyOf({ version: 1 });

const builtIn = (src) => ({ args: { src }, render: skinned });

export const Light = builtIn('light');
export const HighContrast = builtIn('high-contrast');
export const Pixel = builtIn('pixel');

/** A skin that extends another holds only what differs. */
export const Derived = storyOf({
  extends: 'pixel',
  tokens: { surface: '#27354f', control: '#8a3b4a', 'control-hover': '#9c4455' },
});

/** Art takes the place of the default skin's boxes, and a state can recolour it. */
export const NineSliceArt = storyOf({
  tokens: { frame: FRAME },
  styles: {
    window: { image: '$frame', slice: 12, mode: 'tile' },
    button: {
      image: '$frame',
      slice: 12,
      mode: 'tile',
      states: { hover: { palette: '#1a2040 #3a4796' } },
    },
    primary: { color: '$accent' },
  },
});
