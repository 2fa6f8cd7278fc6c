import { mountScene } from '../../src/addons/testing/index.js';

export const key = (at, value, easing = 'linear') =>
  `<hud-key at="${at}" value="${value}" easing="${easing}"></hud-key>`;

export const track = (property, keys, attributes = '') =>
  `<hud-track property="${property}" ${attributes}>${keys}</hud-track>`;

/** A track that goes from one value to another in 100 ms. */
export const ramp = (property, from, to, attributes) =>
  track(property, key(0, from) + key(100, to), attributes);

export const clipOf = (content, attributes = 'autoplay') =>
  `<hud-clip ${attributes}>${content}</hud-clip>`;

/** A red square of 40. The attributes given come first, and so win. */
export const square = (id, attributes = '', content = '') =>
  `<hud-panel id="${id}" ${attributes} width="40" height="40" radius="0" background="red">${content}</hud-panel>`;

export function rounded(value) {
  return typeof value === 'number' ? Number(value.toFixed(3)) + 0 : value;
}

/** As `mountScene`. `after(ms, name)` lets time pass, and reads a property of the widget `p`. */
export async function mountMoving(content, options) {
  const mounted = await mountScene(content, options);
  const panel = mounted.stage.querySelector('#p');
  const after = (time, name = 'x', widget = panel) => {
    mounted.stage.tick(time);
    return rounded(widget.current(name));
  };
  return { ...mounted, panel, clip: mounted.stage.querySelector('hud-clip'), after };
}

/** Whether a promise has settled by the end of this task. */
export function hasSettled(promise) {
  const later = new Promise((resolve) => setTimeout(resolve, 0, false));
  return Promise.race([promise.then(() => true), later]);
}
