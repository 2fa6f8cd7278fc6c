// The scenes that every peer draws.

export const SCREEN = { width: 1280, height: 720 };
export const BUTTON = { width: 49, height: 16, radius: 3, font: '11px sans-serif' };
export const LIST = { width: 400, height: 720, rowHeight: 24, font: '14px sans-serif' };
export const COLORS = { page: '#10131c', face: '#3a4796', text: '#ffffff' };

const COLUMNS = 25;
const ROWS = 40;

/** A thousand buttons fill the screen; more lie on top of them, so that none can be culled. */
export function buttonSpecs(count) {
  return Array.from({ length: count }, (_, index) => ({
    x: (index % COLUMNS) * (BUTTON.width + 2),
    y: (Math.floor(index / COLUMNS) % ROWS) * (BUTTON.height + 2),
    text: `B${index}`,
  }));
}

export function listItems(count) {
  return Array.from({ length: count }, (_, index) => ({ name: `Row ${index}` }));
}

/** The parts of a font such as `bold 14px sans-serif`, for peers that take them one by one. */
export function fontParts(font) {
  const [, weight = 'normal', size, family] = /^(?:(bold) )?(\d+)px (.+)$/.exec(font);
  return { weight, size: Number(size), family };
}

/** Gives a function that shows only the rows in view at a scroll position, and visits no others. */
export function rowCuller(rows, setShown) {
  for (const row of rows) setShown(row, false);
  let shown = [];
  return (y) => {
    const first = Math.floor(y / LIST.rowHeight);
    const wanted = rows.slice(first, Math.ceil((y + LIST.height) / LIST.rowHeight));
    for (const row of shown) if (!wanted.includes(row)) setShown(row, false);
    for (const row of wanted) if (!shown.includes(row)) setShown(row, true);
    shown = wanted;
  };
}

/** A canvas on the page that fills the screen. */
export function addCanvas() {
  const canvas = Object.assign(document.createElement('canvas'), SCREEN);
  canvas.style.display = 'block';
  return document.body.appendChild(canvas);
}
