import { mountStage } from '../../src/addons/testing/index.js';
import { readSkin, toSkinData } from '../../src/core/skin/read-skin.js';

/** Reads a chain of skins, weakest first, that needs no files. */
export function read(...files) {
  const errors = [];
  const complain = (error) => errors.push(error.message);
  const skin = readSkin(files.map((file) => ({ data: toSkinData(file, complain), complain })));
  return { skin, errors };
}

export function panel(x = 0, attributes = '') {
  return `<hud-panel x="${x}" width="1" height="1" radius="0" ${attributes}></hud-panel>`;
}

export function panelsOf(background, more) {
  return { styles: { panel: { background } }, ...more };
}

/** A stage with the skin `skin`, from a `src` or from data. Each `panel` is one pixel. */
export async function mountSkin(source, content = panel()) {
  const attribute =
    typeof source === 'string' ? `src="${source}"` : `data='${JSON.stringify(source)}'`;
  const mounted = await mountStage(
    `<hud-skin id="skin" ${attribute}></hud-skin><hud-scene id="scene">${content}</hud-scene>`,
  );
  return { ...mounted, skin: mounted.get('skin') };
}
