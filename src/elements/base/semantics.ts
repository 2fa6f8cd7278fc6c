import { writeAttribute } from '../../browser/dom.js';

/** A widget's `role` and `aria-*` attributes. One that is `undefined` is left off. */
export type Semantics = Readonly<Record<string, string | number | boolean | undefined>>;

export const NO_SEMANTICS: Semantics = {};

/** The attributes that stay the author's if the author wrote them. */
const YIELDING = ['role', 'tabindex'];

const textOf = (value: Semantics[string]): string | undefined => value?.toString();

/** Writes what differs between a widget's last semantics and its next. */
export function writeSemantics(element: Element, last: Semantics, next: Semantics): void {
  // A clone of a widget comes with what was written for the original.
  const isCopy = last === NO_SEMANTICS && element.hasAttribute('data-solid');
  for (const name of Object.keys({ ...last, ...next })) {
    if (last[name] === next[name] && !isCopy) continue;
    const written = YIELDING.includes(name) ? element.getAttribute(name) : null;
    if (written !== null && written !== textOf(last[name])) continue;
    writeAttribute(element, name, textOf(next[name]));
  }
}
