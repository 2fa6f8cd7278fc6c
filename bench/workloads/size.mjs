import { fromRoot } from '../../scripts/lib/paths.mjs';
import { measureBundle, SIZES } from '../../scripts/lib/sizes.mjs';
import { SUBJECT } from '../lib/lineup.js';

/** What each peer needs to show labels, buttons, a slider and a scroll view. Konva has no widgets. */
const MENUS = {
  pixi: `
    import 'pixi.js/browser';
    export { Application, BitmapText, Sprite, WebGLRenderer } from 'pixi.js';
    export { ButtonContainer, ScrollBox, Slider } from '@pixi/ui';`,
  babylon: `
    export { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
    export { Engine } from '@babylonjs/core/Engines/engine.js';
    export { Scene } from '@babylonjs/core/scene.js';
    export { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
    export { Button } from '@babylonjs/gui/2D/controls/button.js';
    export { ScrollViewer } from '@babylonjs/gui/2D/controls/scrollViewers/scrollViewer.js';
    export { Slider } from '@babylonjs/gui/2D/controls/sliders/slider.js';
    export { TextBlock } from '@babylonjs/gui/2D/controls/textBlock.js';`,
  konva: `
    export { default } from 'konva/lib/Core';
    export { Rect } from 'konva/lib/shapes/Rect';
    export { Text } from 'konva/lib/shapes/Text';`,
};

export const cases = SIZES.map(({ name, limit, measure }) => ({
  name: `size of ${name}`,
  peers: name === 'menu' ? [SUBJECT, ...Object.keys(MENUS)] : [SUBJECT],
  figures: ['size'],
  targets: [{ figure: 'size', limit }],
  measure: async (peer) => ({
    size: await (peer === SUBJECT ? measure() : measureBundle(MENUS[peer], fromRoot('bench'))),
  }),
}));
