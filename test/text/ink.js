import { makeBlockFace } from './block-font.js';

/** Tests for a pixel's red, green, blue and alpha. */
export const isRed = (red, green, blue, alpha) => red > 200 && green + blue < 60 && alpha > 127;
export const isBlue = (red, green, blue, alpha) => blue > 200 && red + green < 60 && alpha > 127;
const isDrawn = (_red, _green, _blue, alpha) => alpha > 127;

/** The box round the device pixels that pass a test, and how many do. */
export async function inkOf(stage, passes = isDrawn) {
  await stage.settled;
  const { data, width } = await stage.snapshot();
  const ink = { left: Infinity, top: Infinity, right: 0, bottom: 0, count: 0 };
  for (let at = 0; at < data.length; at += 4) {
    if (!passes(data[at], data[at + 1], data[at + 2], data[at + 3])) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    ink.left = Math.min(ink.left, x);
    ink.top = Math.min(ink.top, y);
    ink.right = Math.max(ink.right, x + 1);
    ink.bottom = Math.max(ink.bottom, y + 1);
    ink.count++;
  }
  return ink;
}

export function solidCanvas(color, width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, width, height);
  return canvas;
}

/** Loads the font of solid squares, and gives it at 20 units: 10 of ascent and 4 of descent. */
export async function loadBlockFont() {
  const face = await makeBlockFace().load();
  document.fonts.add(face);
  return `20px ${face.family}`;
}
