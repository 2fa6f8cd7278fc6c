import { mountScene, pixelOf } from '../../src/addons/testing/index.js';

const INKS = {
  r: [255, 0, 0, 255],
  g: [0, 255, 0, 255],
  b: [0, 0, 255, 255],
  y: [255, 255, 0, 255],
  w: [255, 255, 255, 255],
  k: [0, 0, 0, 255],
  '.': [0, 0, 0, 0],
};

/** Holds `quad.png`: four squares of two pixels, which are red, green, blue and yellow. */
export const FOLDER = '/test/art/fixtures';
export const QUAD = `${FOLDER}/quad.png`;

/** A canvas from rows of letters, such as `'rg b.'`. */
export function canvasOf(art) {
  const rows = art.split(' ');
  const pixels = Uint8ClampedArray.from([...rows.join('')].flatMap((letter) => INKS[letter]));
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: rows[0].length, height: rows.length });
  canvas.getContext('2d').putImageData(new ImageData(pixels, canvas.width), 0, 0);
  return canvas;
}

export function imageOf(art) {
  return canvasOf(art).toDataURL();
}

function letterOf(pixel) {
  return Object.keys(INKS).find((letter) => INKS[letter].join() === pixel.join()) ?? '?';
}

/** The top left of the canvas as it stands, as rows of letters. `?` is any other colour. */
export async function drawnOn(stage, width, height = 1) {
  const picture = await stage.snapshot();
  const row = (y) => Array.from({ length: width }, (_, x) => letterOf(pixelOf(picture, x, y)));
  return Array.from({ length: height }, (_, y) => row(y).join('')).join(' ');
}

export async function artOf(stage, width, height) {
  await stage.settled;
  return drawnOn(stage, width, height);
}

export async function mountImage(attributes, options) {
  const mounted = await mountScene(`<hud-image id="image" ${attributes}></hud-image>`, options);
  return { ...mounted, image: mounted.get('image') };
}

/** A TexturePacker frame. */
export function frame(x, y, w, h, more) {
  return { frame: { x, y, w, h }, ...more };
}

/** A descriptor of `quad.png`. */
export function quadAtlas(meta) {
  const frames = {
    'red.png': frame(0, 0, 2, 2),
    green: frame(2, 0, 2, 2),
    blue: frame(0, 2, 2, 2),
    yellow: frame(2, 2, 2, 2),
  };
  return { frames, meta: { image: 'quad.png', ...meta } };
}

const realFetch = window.fetch;
let folders = 0;

/**
 * Answers `fetch` for files by their paths from `FOLDER`, with text, bytes, JSON or a promise of
 * one. `$` in a path or in the text becomes a word of this call's own, so no cache knows the URL.
 */
export function serveFiles(files) {
  const word = `n${++folders}`;
  const own = (text) => text.replaceAll(/\$(?=[-./])/g, word);
  const url = (path) => own(`${FOLDER}/${path}`);
  const requests = [];
  window.fetch = async (input, options) => {
    const path = Object.keys(files).find((key) => String(input).endsWith(url(key)));
    if (path === undefined) return realFetch(input, options);
    requests.push(path);
    const body = await files[path];
    if (body === undefined) return new Response('', { status: 404 });
    if (ArrayBuffer.isView(body)) return new Response(body);
    return new Response(own(typeof body === 'string' ? body : JSON.stringify(body)));
  };
  return { url, requests };
}

export function stopServing() {
  window.fetch = realFetch;
}

export function utf16(text) {
  return Uint16Array.from(`\ufeff${text}`, (character) => character.charCodeAt(0));
}
