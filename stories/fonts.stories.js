import { html } from 'lit';
import { FONTS } from './support/fonts.js';
import { gallery, NO_CONTROLS } from './support/stage.js';

export default { title: 'Data and behaviour/Fonts', parameters: NO_CONTROLS };

const SKIN = {
  fonts: FONTS,
  styles: {
    pixel: { font: '20px Pixel', outline: 'none' },
    gold: { color: '$accent' },
    outlined: { extends: 'pixel', outline: '4 $control' },
    shadowed: { extends: 'pixel', color: '$accent', 'text-shadow': '4 4 0 $control' },
    flame: { font: '30px Flame', color: 'white', outline: 'none' },
    field: { color: '$focus', outline: '3 $control' },
  },
};

const skinned = (examples) => html`
  <div><hud-skin .data=${SKIN}></hud-skin>${gallery(examples)}</div>
`;

/** One colour of glyphs takes the text's colour. A page with colours of its own keeps them. */
export const Bitmap = {
  render: () =>
    skinned({
      plain: html`<hud-label look="pixel" text="READY"></hud-label>`,
      outline: html`<hud-label look="outlined" text="STEADY"></hud-label>`,
      shadow: html`<hud-label look="shadowed" text="JUMP!"></hud-label>`,
      'own colours': html`<hud-label look="flame" text="FIRE"></hud-label>`,
      button: html`<hud-button font="15px Pixel">PLAY</hud-button>`,
    }),
};

/** It flows as any other text does. */
export const Flowing = {
  render: () =>
    skinned({
      wrap: html`<hud-label
        look="pixel"
        width="240"
        overflow="wrap"
        markup="THE <Styles:gold>NORTH GATE<Styles:/> IS SHUT. FIND THE KEY!"
      ></hud-label>`,
      ellipsis: html`<hud-label
        look="pixel"
        width="200"
        overflow="ellipsis"
        text="SWORD OF THE DEEP"
      ></hud-label>`,
    }),
};

/** One page with glyphs of 24 pixels serves every size. */
export const DistanceField = {
  render: () =>
    skinned(
      Object.fromEntries(
        [24, 60, 130].map((size) => [
          `${size}px`,
          html`<hud-label look="field" font="${size}px Field" text="OXO"></hud-label>`,
        ]),
      ),
    ),
};
