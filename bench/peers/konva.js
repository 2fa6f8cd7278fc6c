// Tuned by Konva's performance tips: a layer for what changes, no listening where no input is
// needed, no perfect drawing, caches for costly shapes, and no rows out of view.
import Konva from 'konva/lib/Core';
import { Image as Picture } from 'konva/lib/shapes/Image';
import { Rect } from 'konva/lib/shapes/Rect';
import { Text } from 'konva/lib/shapes/Text';
import { SLICE } from '../lib/hud-art.js';
import { OUTLINE, TEXT_STYLES } from '../lib/hud-scene.js';
import { BUTTON, COLORS, fontParts, LIST, rowCuller, SCREEN } from '../lib/scene.js';

export const kind = 'canvas';

const PLAIN = { listening: false, perfectDrawEnabled: false };

function createStage() {
  const container = document.body.appendChild(document.createElement('div'));
  return new Konva.Stage({ container, ...SCREEN });
}

/** Adding a layer draws it, so it goes on the stage empty and is drawn once, in the next frame. */
function addLayer(stage, settings) {
  const layer = new Konva.Layer(settings);
  stage.add(layer);
  return layer;
}

function textSettings(font, fill) {
  const { weight, size, family } = fontParts(font);
  return {
    ...PLAIN,
    fill,
    fontStyle: weight,
    fontSize: size,
    fontFamily: family,
    verticalAlign: 'middle',
    wrap: 'none',
  };
}

export function buttons(specs) {
  const stage = createStage();
  const still = addLayer(stage);
  let changing;
  const { width, height, radius } = BUTTON;
  const face = {
    width,
    height,
    cornerRadius: radius,
    fill: COLORS.face,
    perfectDrawEnabled: false,
  };
  const caption = { ...textSettings(BUTTON.font, COLORS.text), width, height, align: 'center' };
  const views = specs.map(({ x, y, text }) => {
    const label = new Text({ ...caption, text });
    const button = new Konva.Group({ x, y }).add(new Rect(face), label);
    still.add(button);
    return { button, label };
  });

  function change(index) {
    const view = views[index];
    if (view.button.parent === still) view.button.moveTo((changing ??= addLayer(stage)));
    return view;
  }

  return {
    setText(index, text) {
      change(index).label.text(text);
    },
    setPose(index, { offset, opacity }) {
      change(index)
        .button.x(specs[index].x + offset)
        .opacity(opacity);
    },
  };
}

export function list(items) {
  const { width, height, rowHeight } = LIST;
  const settings = { ...textSettings(LIST.font, COLORS.text), height: rowHeight };
  const rows = items.map(
    ({ name }, index) => new Text({ ...settings, text: name, y: index * rowHeight }),
  );
  // Moving a group visits all its children, even hidden ones, so rows out of view leave it.
  const content = new Konva.Group();
  const cull = rowCuller(rows, (row, isShown) => (isShown ? content.add(row) : row.remove()));
  cull(0);
  const layer = addLayer(createStage(), { listening: false, clip: { x: 0, y: 0, width, height } });
  layer.add(new Rect({ ...PLAIN, width, height, fill: COLORS.face }), content);

  return {
    scrollTo(y) {
      content.y(-y);
      cull(y);
    },
  };
}

/** Konva has no nine-slice of its own. */
function drawNineSlice(context, image, width, height) {
  const cuts = (length) => [0, SLICE, length - SLICE, length];
  const spans = (length) =>
    [0, 1, 2].map((at) => [cuts(length)[at], cuts(length)[at + 1] - cuts(length)[at]]);
  spans(height).forEach(([y, tall], row) => {
    spans(width).forEach(([x, wide], column) => {
      const [fromX, fromWide] = spans(image.width)[column];
      const [fromY, fromTall] = spans(image.height)[row];
      context.drawImage(image, fromX, fromY, fromWide, fromTall, x, y, wide, tall);
    });
  });
}

const HUD_PARTS = {
  slice({ art, width, height }, pictures) {
    const sceneFunc = (context) => drawNineSlice(context, pictures[art], width, height);
    return new Konva.Shape({ ...PLAIN, width, height, sceneFunc }).cache();
  },
  image: ({ art, width, height }, pictures) =>
    new Picture({ ...PLAIN, width, height, image: pictures[art] }),
  text: ({ text, style, width, height }) =>
    new Text({
      ...textSettings(TEXT_STYLES[style].font, TEXT_STYLES[style].color),
      text,
      width,
      height,
      align: 'center',
      stroke: OUTLINE.color,
      strokeWidth: 2 * OUTLINE.width,
      lineJoin: 'round',
      fillAfterStrokeEnabled: true,
    }).cache(),
  mask: ({ width, height, radius }) =>
    new Konva.Group({ clipFunc: (context) => context.roundRect(0, 0, width, height, radius) }),
};

export function hud(layers, pictures) {
  const byId = new Map();
  function build(node) {
    const part = HUD_PARTS[node.type](node, pictures);
    byId.set(node.id, { part, node });
    const place = { x: node.x, y: node.y };
    if (node.children.length === 0) return part.position(place);
    const group = node.type === 'mask' ? part : new Konva.Group().add(part);
    return group.position(place).add(...node.children.map(build));
  }
  const stage = createStage();
  for (const nodes of layers) addLayer(stage, { listening: false }).add(...nodes.map(build));

  return {
    setText(id, text) {
      const { part } = byId.get(id);
      if (part.text() !== text) part.text(text).cache();
    },
    setPose(id, { x, y, opacity }) {
      const { part, node } = byId.get(id);
      part.position({ x: node.x + x, y: node.y + y }).opacity(opacity);
    },
  };
}
