// The scenes that every peer draws.

export const SCREEN = { width: 1280, height: 720 };
export const BUTTON = { width: 49, height: 16, radius: 3, font: '11px sans-serif' };
export const LIST = { width: 400, height: 720, rowHeight: 24, font: '14px sans-serif' };
export const COLORS = { face: '#3a4796', text: '#ffffff' };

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
