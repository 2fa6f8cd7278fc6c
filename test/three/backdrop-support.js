import { mountScene } from '../../src/addons/testing/index.js';

/** On a stage of 200 by 100, a unit of the file is 10 pixels. */
export async function mountBackdrop(attributes, { beside = '', inside = '', ...stage } = {}) {
  const mounted = await mountScene(
    `${beside}<hud-backdrop id="backdrop" ${attributes}>${inside}</hud-backdrop>`,
    { width: 200, height: 100, attributes: stage },
  );
  return { ...mounted, backdrop: mounted.get('backdrop') };
}

export function greenPicture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  const context = canvas.getContext('2d');
  context.fillStyle = 'lime';
  context.fillRect(0, 0, 2, 2);
  return canvas.toDataURL();
}

/** Runs `work` while a method of a prototype is replaced. `standIn` is given a way to call the real one. */
export async function replacing(prototype, name, standIn, work) {
  const real = prototype[name];
  prototype[name] = function (...all) {
    return standIn(() => real.apply(this, all), this, ...all);
  };
  try {
    return await work();
  } finally {
    prototype[name] = real;
  }
}
