import '../../src/addons/i18n/index.js';
import { mountStage } from '../../src/addons/testing/index.js';

export const FIXTURES = '/test/i18n/fixtures';

/** Mounts a `<hud-strings>` with the given attributes, and a scene beside it. */
export async function mountStrings(attributes, content = '', options = {}) {
  const tag = `<hud-strings id="strings" name="Strings" ${attributes}></hud-strings>`;
  const mounted = await mountStage(`${tag}<hud-scene id="scene">${content}</hud-scene>`, options);
  const strings = mounted.get('strings');
  return { ...mounted, strings, t: (key, args) => strings.store.get(key, args) };
}

/** The attribute that holds inline messages. */
export function inline(messages) {
  return `data='${JSON.stringify(messages).replaceAll("'", '&#39;')}'`;
}
