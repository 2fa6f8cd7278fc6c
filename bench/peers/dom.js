import { SLICE } from '../lib/hud-art.js';
import { OUTLINE, TEXT_STYLES } from '../lib/hud-scene.js';
import { BUTTON, COLORS, LIST } from '../lib/scene.js';

export const kind = 'DOM';

/** Every row is an element. */
export const maxRows = 10_000;

const styles = new CSSStyleSheet();
styles.replaceSync(`
  [role=button] {
    text-align: center;
    line-height: ${BUTTON.height}px;
    position: absolute;
    width: ${BUTTON.width}px;
    height: ${BUTTON.height}px;
    border-radius: ${BUTTON.radius}px;
    background: ${COLORS.face};
    color: ${COLORS.text};
    font: ${BUTTON.font};
  }
  .hud {
    position: absolute;
    contain: size layout;
    text-align: center;
    white-space: nowrap;
    paint-order: stroke;
  }
  .paragraph {
    width: ${LIST.width}px;
    font: ${LIST.font};
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .list {
    width: ${LIST.width}px;
    height: ${LIST.height}px;
    overflow-y: scroll;
    background: ${COLORS.face};
    color: ${COLORS.text};
    font: ${LIST.font};
    line-height: ${LIST.rowHeight}px;
  }
`);
document.adoptedStyleSheets = [styles];

export function buttons(specs) {
  const elements = specs.map(({ x, y, text }) => {
    const button = document.createElement('div');
    button.role = 'button';
    button.tabIndex = 0;
    button.style.left = `${x}px`;
    button.style.top = `${y}px`;
    button.textContent = text;
    return button;
  });
  document.body.append(...elements);

  return {
    setText(index, text) {
      elements[index].firstChild.data = text;
    },
    setPose(index, { offset, opacity }) {
      elements[index].style.transform = `translateX(${offset}px)`;
      elements[index].style.opacity = opacity;
    },
  };
}

const HUD_STYLES = {
  slice: ({ art }, pictures) => ({
    borderImage: `url(${pictures[art].src}) ${SLICE} fill / ${SLICE}px`,
  }),
  image: ({ art }, pictures) => ({ background: `url(${pictures[art].src}) 0 0 / 100% 100%` }),
  text: ({ style, height }) => ({
    font: TEXT_STYLES[style].font,
    color: TEXT_STYLES[style].color,
    lineHeight: `${height}px`,
    webkitTextStroke: `${2 * OUTLINE.width}px ${OUTLINE.color}`,
  }),
  mask: ({ radius }) => ({ overflow: 'hidden', borderRadius: `${radius}px` }),
};

export function hud(layers, art) {
  const byId = new Map();
  function build(node) {
    const element = Object.assign(document.createElement('div'), { className: 'hud' });
    const { style } = element;
    style.cssText = `left: ${node.x}px; top: ${node.y}px; width: ${node.width}px; height: ${node.height}px`;
    Object.assign(style, HUD_STYLES[node.type](node, art));
    // What changes has a layer of its own, so that moving it paints nothing.
    if (node.id) style.willChange = 'transform, opacity';
    element.append(...(node.text ? [node.text] : node.children.map(build)));
    byId.set(node.id, element);
    return element;
  }
  document.body.append(...layers.flat().map(build));

  return {
    setText(id, text) {
      byId.get(id).firstChild.data = text;
    },
    setPose(id, { x, y, opacity }) {
      const { style } = byId.get(id);
      style.transform = `translate(${x}px, ${y}px)`;
      style.opacity = opacity;
    },
  };
}

export function paragraph(text) {
  const view = document.createElement('div');
  view.className = 'paragraph';
  view.textContent = text;
  document.body.append(view);
  return {};
}

export function list(items) {
  const view = document.createElement('div');
  view.className = 'list';
  for (const { name } of items) {
    view.appendChild(document.createElement('div')).textContent = name;
  }
  document.body.append(view);

  return {
    scrollTo(y) {
      view.scrollTop = y;
    },
  };
}
