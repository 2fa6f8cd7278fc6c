import { BUTTON, COLORS, LIST } from '../lib/scene.js';

export const kind = 'DOM';

/** Every row is an element. */
export const maxRows = 10_000;

// Clipping makes each button a boundary of layout, which halves the cost of changing its text.
const styles = new CSSStyleSheet();
styles.replaceSync(`
  [role=button] {
    overflow: hidden;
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
