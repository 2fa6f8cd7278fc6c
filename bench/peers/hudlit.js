import 'hudlit';
import { SLICE } from '../lib/hud-art.js';
import { OUTLINE, TEXT_STYLES } from '../lib/hud-scene.js';
import { BUTTON, COLORS, fontParts, LIST, SCREEN } from '../lib/scene.js';

export { Bus } from 'hudlit/bus';

export const kind = 'Hudlit';

const FLAT_SKIN = {
  version: 1,
  styles: {
    button: {
      background: COLORS.face,
      color: COLORS.text,
      font: BUTTON.font,
      radius: BUTTON.radius,
      border: 'none',
      padding: 0,
    },
    label: { color: COLORS.text, font: LIST.font },
    list: {
      background: COLORS.face,
      radius: 0,
      pieces: { scrollbar: { background: 'none', border: 'none' } },
    },
  },
};

let renderer = 'canvas';

export function drawWith(name) {
  renderer = name;
}

/** A stage that cannot have its renderer falls back to Canvas 2D, which would go unseen. */
export async function verify() {
  for (const stage of document.querySelectorAll('hud-stage')) {
    // A worker's pixels follow later.
    await stage.settled;
    const { activeRenderer } = stage;
    if (activeRenderer !== renderer) throw new Error(`${activeRenderer} drew, not ${renderer}.`);
  }
}

function create(tag, properties, children = []) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Puts a stage on the page. `settled` includes the boxes that assistive technology reads. */
function showStage(...scenes) {
  const skin = create('hud-skin', { data: FLAT_SKIN });
  const stage = create('hud-stage', { renderer }, [skin, ...scenes]);
  stage.style.height = `${SCREEN.height}px`;
  document.body.append(stage);
  return stage;
}

function createButton(spec) {
  return create('hud-button', { width: BUTTON.width, height: BUTTON.height, ...spec });
}

export function buttons(specs) {
  const elements = specs.map(createButton);
  const stage = showStage(create('hud-scene', {}, elements));

  return {
    settled: () => stage.settled,
    updates: () => stage.stats.paints,
    setText(index, text) {
      elements[index].text = text;
    },
    setPose(index, { offset, opacity }) {
      elements[index].translateX = offset;
      elements[index].opacity = opacity;
    },
  };
}

export function controls(specs) {
  const elements = specs.map(createButton);
  const stage = showStage(create('hud-scene', {}, elements));

  return {
    settled: () => stage.settled,
    focus: (index) => elements[index].focus(),
    hitTest: (x, y) => stage.hitTest(x, y),
  };
}

export function list(items) {
  const { width, height, rowHeight } = LIST;
  const row = create('template', { innerHTML: '<hud-label anchor="left" markup="<Item:name>">' });
  const view = create('hud-list', { width, height, rowHeight, items }, [row]);
  const stage = showStage(create('hud-scene', {}, [view]));

  return {
    settled: () => stage.settled,
    scrollTo(y) {
      view.scrollY = y;
    },
  };
}

const HUD_TAGS = {
  slice: ({ art }) => ['hud-panel', { look: art }],
  image: ({ art }, pictures) => ['hud-image', { src: pictures[art].src }],
  text: ({ text, style }) => ['hud-label', { text, look: style, textAlign: 'center' }],
  mask: ({ radius }) => ['hud-mask-area', { radius }],
};

function hudSkin(art) {
  const outline = `${OUTLINE.width} ${OUTLINE.color}`;
  const slices = Object.entries(art).map(([name, { src }]) => [name, { image: src, slice: SLICE }]);
  const texts = Object.entries(TEXT_STYLES).map(([name, { font, color, height }]) => [
    name,
    { font, color, outline, 'line-height': height / fontParts(font).size },
  ]);
  return { version: 1, styles: Object.fromEntries([...slices, ...texts]) };
}

export function hud(layers, art) {
  const byId = new Map();
  function build(node) {
    const { x, y, width, height } = node;
    const [tag, properties] = HUD_TAGS[node.type](node, art);
    const element = create(tag, { x, y, width, height, ...properties }, node.children.map(build));
    byId.set(node.id, element);
    return element;
  }
  const skin = create('hud-skin', { data: hudSkin(art) });
  const stage = showStage(
    create('hud-scene', { passive: true }, [skin, ...layers.flat().map(build)]),
  );

  return {
    settled: () => stage.settled,
    setText(id, text) {
      byId.get(id).text = text;
    },
    setPose(id, { x, y, opacity }) {
      const element = byId.get(id);
      element.translateX = x;
      element.translateY = y;
      element.opacity = opacity;
    },
  };
}

export function paragraph(text) {
  const label = create('hud-label', { text, width: LIST.width, overflow: 'wrap' });
  const stage = showStage(create('hud-scene', {}, [label]));
  return { settled: () => stage.settled };
}

export function dockChain(length) {
  const links = Array.from({ length }, (_, index) => {
    const dockLeft = index > 0 ? `link${index - 1}.right 1` : 'parent.left';
    return create('hud-panel', { id: `link${index}`, width: 8, height: 8, dockLeft });
  });
  const stage = showStage(create('hud-scene', {}, links));
  return { settled: () => stage.settled };
}

export function scenes(specs, store) {
  const stage = showStage();
  stage.stores.set('Game', store);
  const bound = ({ x, y }) => createButton({ x, y, markup: '<Game:name>' });

  return {
    settled: () => stage.settled,
    show: () => void stage.appendChild(create('hud-scene', {}, specs.map(bound))).show(),
    remove: () => stage.querySelector('hud-scene').remove(),
  };
}
