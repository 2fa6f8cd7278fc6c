import { HudError, inContext, quote } from '../../core/errors.js';
import { parseValue } from '../../core/values/declaration.js';
import { type DeclaringClass, propertyTable } from '../base/declarations.js';
import { describeElement } from '../base/error-reporter.js';
import { copyAllowed } from './allow-list.js';
import { findBrokenTag } from './check-tags.js';
import type { MarkupFile } from './hot.js';

const MAX_LISTED = 12;

function droppedError(dropped: readonly string[]): HudError {
  const others = dropped.length - MAX_LISTED;
  const list = dropped.slice(0, MAX_LISTED).join(', ') + (others > 0 ? ` and ${others} more` : '');
  const remedy = "Remove it, and use <hud-on> or the page's own code.";
  return new HudError(
    'dropped-html',
    `a file can run no script and holds only widgets, so this was dropped: ${list}. ${remedy}`,
  );
}

/** Reads the text of a scene's or a prefab's file. Throws if it is not one at all. */
export function readMarkup(text: string): MarkupFile {
  // With the body already open, a leading template or script stays out of the head.
  const { body } = new DOMParser().parseFromString(`<!doctype html><body>${text}`, 'text/html');
  const { content } = document.createElement('template');
  const dropped = new Set<string>();
  copyAllowed(body, content, (what) => dropped.add(what));

  // A development server answers with its home page for a file that it lacks.
  const isPage = /^\s*<(!doctype|html)/i.test(text) && !content.querySelector(':not(div, span)');
  if (isPage || content.querySelector('hud-stage')) {
    throw new HudError('load-failed', 'the server sent a whole web page for it. Check the path.');
  }
  const mistakes = [findBrokenTag(text) ?? []].flat();
  if (dropped.size > 0) mistakes.push(droppedError([...dropped]));
  if (mistakes.length === 0 && !content.firstElementChild)
    mistakes.push(new HudError('invalid-html', 'it holds no tags. Put a widget in it.'));
  return { content, mistakes };
}

/** What the elements of some markup would report of their attributes' values, once on a stage. */
export function findBadValues(markup: ParentNode): HudError[] {
  return [...markup.querySelectorAll('*')].flatMap((element) => {
    if (element instanceof HTMLTemplateElement) return findBadValues(element.content);
    const type = customElements.get(element.localName);
    if (!type || !('hudProperties' in type)) return [];
    const { byAttribute } = propertyTable(type as DeclaringClass);
    return [...element.attributes].flatMap(({ name, value }) => {
      const declaration = byAttribute.get(name);
      try {
        if (declaration) parseValue(declaration, value);
        return [];
      } catch (thrown) {
        return [inContext(`${describeElement(element)} ${name}=${quote(value)}`, thrown)];
      }
    });
  });
}
