// Tuned by PixiJS's performance tips: an opaque canvas without antialiasing, sprites rather than
// graphics, bitmap text, a render group for text that changes, and culling by the application.
import { ButtonContainer, ScrollBox } from '@pixi/ui';
import {
  Application,
  BitmapFont,
  BitmapText,
  Container,
  Graphics,
  NineSliceSprite,
  Rectangle,
  Sprite,
  Texture,
} from 'pixi.js';
import { onDemand } from '../lib/frames.js';
import { SLICE } from '../lib/hud-art.js';
import { OUTLINE, TEXT_STYLES } from '../lib/hud-scene.js';
import { addCanvas, BUTTON, COLORS, fontParts, LIST, rowCuller, SCREEN } from '../lib/scene.js';

export const kind = 'canvas';

async function startApplication() {
  const app = new Application();
  await app.init({
    ...SCREEN,
    canvas: addCanvas(),
    background: COLORS.page,
    preference: 'webgl',
    antialias: false,
    autoStart: false,
  });
  // Without a GPU, each texture that a batch may have costs time in every pixel.
  app.renderer.limits.maxBatchableTextures = 4;
  const requestDraw = onDemand(() => app.render());
  requestDraw();
  return { stage: app.stage, requestDraw };
}

/** Gives the style that uses the font. */
function installFont(name, font, paint) {
  const { weight, size, family } = fontParts(font);
  const style = { fontFamily: family, fontSize: size, fontWeight: weight, ...paint };
  BitmapFont.install({ name, style, skipKerning: true, padding: 1 });
  return { fontFamily: name, fontSize: size };
}

function centredText(text, style, { width, height }) {
  return new BitmapText({
    text,
    style,
    anchor: 0.5,
    x: width / 2,
    y: height / 2,
    roundPixels: true,
  });
}

function faceTexture() {
  const { width, height, radius } = BUTTON;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  context.fillStyle = COLORS.face;
  context.roundRect(0, 0, width, height, radius);
  context.fill();
  return Texture.from(canvas);
}

export async function buttons(specs) {
  const { stage, requestDraw } = await startApplication();
  const style = installFont('button', BUTTON.font, { fill: COLORS.text });
  const face = faceTexture();
  // New text rebuilds the batches of its whole render group.
  const still = stage.addChild(new Container({ isRenderGroup: true }));
  const changing = stage.addChild(new Container({ isRenderGroup: true }));
  const views = specs.map(({ x, y, text }) => {
    const button = still.addChild(new ButtonContainer(new Sprite(face), { x, y }));
    return { button, label: button.addChild(centredText(text, style, BUTTON)) };
  });

  return {
    setText(index, text) {
      const { button, label } = views[index];
      if (button.parent === still) changing.addChild(button);
      label.text = text;
      requestDraw();
    },
    setPose(index, { offset, opacity }) {
      const { button } = views[index];
      button.x = specs[index].x + offset;
      button.alpha = opacity;
      requestDraw();
    },
  };
}

export async function list(items) {
  const { stage, requestDraw } = await startApplication();
  const { width, height, rowHeight } = LIST;
  const style = { ...installFont('row', LIST.font, { fill: COLORS.text }), lineHeight: rowHeight };
  // Known bounds spare the list from measuring each text.
  const boundsArea = new Rectangle(0, 0, width, rowHeight);
  const rows = items.map(
    ({ name }) => new BitmapText({ text: name, style, boundsArea, roundPixels: true }),
  );
  const box = new ScrollBox({
    width,
    height,
    type: 'vertical',
    background: COLORS.face,
    items: rows,
    disableEasing: true,
    // Its own culling shows every row while it scrolls.
    disableDynamicRendering: true,
    disableProximityCheck: true,
  });
  stage.addChild(box);
  const cull = rowCuller(rows, (row, isShown) => (row.visible = isShown));
  cull(0);

  return {
    scrollTo(y) {
      box.scrollY = -y;
      box.update();
      cull(y);
      requestDraw();
    },
  };
}

const INSETS = { leftWidth: SLICE, topHeight: SLICE, rightWidth: SLICE, bottomHeight: SLICE };

/** Each gives what a node of the HUD draws beneath its children, or clips them with. */
const HUD_PARTS = {
  slice: ({ art, width, height }, { pictures }) =>
    new NineSliceSprite({ texture: Texture.from(pictures[art]), ...INSETS, width, height }),
  image: ({ art, width, height }, { pictures }) =>
    new Sprite({ texture: Texture.from(pictures[art]), width, height }),
  text: (node, { styles }) => centredText(node.text, styles[node.style], node),
  mask: ({ width, height, radius }) =>
    new Graphics().roundRect(0, 0, width, height, radius).fill('white'),
};

export async function hud(layers, pictures) {
  const { stage, requestDraw } = await startApplication();
  const stroke = { color: OUTLINE.color, width: 2 * OUTLINE.width, join: 'round' };
  const styles = {};
  for (const [name, { font, color }] of Object.entries(TEXT_STYLES)) {
    styles[name] = installFont(name, font, { fill: color, stroke });
  }

  const byId = new Map();
  function build(node) {
    const part = HUD_PARTS[node.type](node, { pictures, styles });
    byId.set(node.id, { part, x: part.x + node.x, y: part.y + node.y });
    if (node.children.length === 0) {
      part.position.set(part.x + node.x, part.y + node.y);
      return part;
    }
    const group = new Container({
      x: node.x,
      y: node.y,
      children: [part, ...node.children.map(build)],
    });
    if (node.type === 'mask') group.mask = part;
    return group;
  }
  for (const nodes of layers) {
    stage.addChild(new Container({ isRenderGroup: true, children: nodes.map(build) }));
  }

  return {
    setText(id, text) {
      byId.get(id).part.text = text;
      requestDraw();
    },
    setPose(id, pose) {
      const { part, x, y } = byId.get(id);
      part.position.set(x + pose.x, y + pose.y);
      part.alpha = pose.opacity;
      requestDraw();
    },
  };
}
