// Tuned by Babylon GUI's manual: deep imports, fonts set once on a container, no clipping where
// nothing overflows, a texture for what changes, and a frozen scroll viewer with buckets.
import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { Button } from '@babylonjs/gui/2D/controls/button.js';
import { Container } from '@babylonjs/gui/2D/controls/container.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import { Image as Picture } from '@babylonjs/gui/2D/controls/image.js';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle.js';
import { ScrollViewer } from '@babylonjs/gui/2D/controls/scrollViewers/scrollViewer.js';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock.js';
import { onDemand } from '../lib/frames.js';
import { SLICE } from '../lib/hud-art.js';
import { OUTLINE, TEXT_STYLES } from '../lib/hud-scene.js';
import { addCanvas, BUTTON, COLORS, fontParts, LIST } from '../lib/scene.js';

export const kind = 'canvas';

const UNCLIPPED = { clipChildren: false, clipContent: false };
const ROWS_A_GROUP = 100;

function startScene() {
  const engine = new Engine(addCanvas(), false, { alpha: false, stencil: false, depth: false });
  const scene = new Scene(engine);
  scene.clearColor = Color4.FromHexString(COLORS.page);
  scene.activeCamera = new Camera('camera', Vector3.Zero(), scene);
  const requestDraw = onDemand(() => {
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  });
  // Its shaders compile in the background, and nothing shows until they have.
  const settled = () => scene.whenReadyAsync().then(requestDraw);
  return { scene, requestDraw, settled };
}

function fontSettings(font) {
  const { weight, size, family } = fontParts(font);
  return { fontWeight: weight, fontSize: size, fontFamily: family };
}

function addTexture(scene, font = BUTTON.font) {
  const texture = AdvancedDynamicTexture.CreateFullscreenUI('ui', true, scene);
  // It keeps one rectangle round all changes, which here would be the screen, and needs clipping.
  texture.useInvalidateRectOptimization = false;
  Object.assign(texture.rootContainer, fontSettings(font), { color: COLORS.text });
  return texture;
}

function place(control, { x = 0, y = 0, width, height }, settings) {
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.leftInPixels = x;
  control.topInPixels = y;
  control.widthInPixels = width;
  control.heightInPixels = height;
  return Object.assign(control, settings);
}

export function buttons(specs) {
  const { scene, requestDraw, settled } = startScene();
  const still = addTexture(scene);
  let changing;
  const face = { ...UNCLIPPED, background: COLORS.face, cornerRadius: BUTTON.radius, thickness: 0 };
  const controls = specs.map(({ x, y, text }) => {
    const button = place(Button.CreateSimpleButton('button', text), { ...BUTTON, x, y }, face);
    Object.assign(button.textBlock, UNCLIPPED, { textWrapping: false });
    still.addControl(button);
    return button;
  });

  function change(index) {
    const button = controls[index];
    if (button.host === still) {
      still.removeControl(button);
      (changing ??= addTexture(scene)).addControl(button);
    }
    requestDraw();
    return button;
  }

  return {
    settled,
    setText(index, text) {
      change(index).textBlock.text = text;
    },
    setPose(index, { offset, opacity }) {
      const button = change(index);
      button.leftInPixels = specs[index].x + offset;
      button.alpha = opacity;
    },
  };
}

export function list(items) {
  const { scene, requestDraw, settled } = startScene();
  const { width, height, rowHeight } = LIST;
  const viewer = place(new ScrollViewer(), LIST, {
    background: COLORS.face,
    thickness: 0,
    barSize: 0,
  });
  addTexture(scene, LIST.font).addControl(viewer);

  // In groups, because adding to a container takes time in proportion to its children.
  const row = { ...UNCLIPPED, textHorizontalAlignment: Control.HORIZONTAL_ALIGNMENT_LEFT };
  for (let first = 0; first < items.length; first += ROWS_A_GROUP) {
    const some = items.slice(first, first + ROWS_A_GROUP);
    const group = place(new Container(), {
      y: first * rowHeight,
      width,
      height: some.length * rowHeight,
    });
    viewer.addControl(group);
    some.forEach(({ name }, index) => {
      const box = { y: index * rowHeight, width, height: rowHeight };
      group.addControl(place(new TextBlock('row', name), box, row));
    });
  }
  viewer.setBucketSizes(width, height / 4);
  viewer.freezeControls = true;

  return {
    settled,
    scrollTo(y) {
      // It rounds its position towards zero.
      viewer.verticalBar.value = (y + 0.01) / (items.length * rowHeight - height);
      requestDraw();
    },
  };
}

function picture(image) {
  return Object.assign(new Picture(), UNCLIPPED, { domImage: image });
}

const HUD_PARTS = {
  slice: ({ art }, pictures) =>
    Object.assign(picture(pictures[art]), {
      stretch: Picture.STRETCH_NINE_PATCH,
      sliceLeft: SLICE,
      sliceTop: SLICE,
      sliceRight: pictures[art].width - SLICE,
      sliceBottom: pictures[art].height - SLICE,
    }),
  image: ({ art }, pictures) => picture(pictures[art]),
  text: ({ text, style }) =>
    Object.assign(new TextBlock('text', text), UNCLIPPED, fontSettings(TEXT_STYLES[style].font), {
      color: TEXT_STYLES[style].color,
      outlineColor: OUTLINE.color,
      outlineWidth: 2 * OUTLINE.width,
    }),
  mask: ({ radius }) => Object.assign(new Rectangle(), { cornerRadius: radius, thickness: 0 }),
};

export function hud(layers, pictures) {
  const { scene, requestDraw, settled } = startScene();
  const byId = new Map();
  function add(parent, node) {
    const part = HUD_PARTS[node.type](node, pictures);
    byId.set(node.id, { part, node });
    const needsGroup = node.children.length > 0 && node.type !== 'mask';
    const control = needsGroup ? place(new Container(), node, UNCLIPPED) : place(part, node);
    parent.addControl(control);
    if (needsGroup) control.addControl(part);
    for (const child of node.children) add(control, child);
  }
  // Both layers change in every frame, so a second texture would only be a second upload.
  const texture = addTexture(scene);
  for (const node of layers.flat()) add(texture, node);

  return {
    settled,
    setText(id, text) {
      byId.get(id).part.text = text;
      requestDraw();
    },
    setPose(id, { x, y, opacity }) {
      const { part, node } = byId.get(id);
      part.leftInPixels = node.x + x;
      part.topInPixels = node.y + y;
      part.alpha = opacity;
      requestDraw();
    },
  };
}
