import type { HudError } from '../../core/errors.js';
import { origins } from '../base/origin.js';
import { readMarkup } from './read-markup.js';

/**
 * Reads a scene's or a prefab's text as `src` reads its file, so that it can run no script. The
 * elements are dormant until they are put in the page, and their URLs are relative to `url`.
 * Throws if the text is a whole web page.
 */
export function parseScene(
  text: string,
  url: string = document.baseURI,
): { content: DocumentFragment; errors: readonly HudError[] } {
  if (typeof text !== 'string') throw new TypeError('parseScene() needs the text of a file.');
  const { content, mistakes } = readMarkup(text);
  const base = new URL(url, document.baseURI).href;
  for (const element of content.children) origins.set(element, { source: base, base });
  return { content, errors: mistakes };
}
