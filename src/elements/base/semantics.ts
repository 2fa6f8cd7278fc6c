import { writeAttribute } from '../../browser/dom.js';

/** A widget's `role` and `aria-*` attributes. One that is `undefined` is left off. Give a new object for new values. */
export type Semantics = Readonly<Record<string, string | number | boolean | undefined>>;

export const NO_SEMANTICS: Semantics = {};

const PICTURE: Semantics = { role: 'img' };

/** A picture without a name only decorates. */
export function pictureSemantics({ ariaLabel }: Element): Semantics {
  return ariaLabel ? PICTURE : NO_SEMANTICS;
}

/** The attributes that stay the author's if the author wrote them. */
const YIELDING = ['role', 'tabindex'];

const textOf = (value: Semantics[string]): string | undefined => value?.toString();

export interface Standing {
  readonly canFocus: boolean;
  readonly isDisabled: boolean;
  readonly isNamed: boolean;
}

/** Most widgets of a class give one constant object, and so can share what is made of it. */
const completed = new WeakMap<Semantics, Semantics[]>();

/** A widget's own semantics, with those that follow from its focus, its name and being disabled. */
export function completeSemantics(own: Semantics, standing: Standing): Semantics {
  const { canFocus, isDisabled, isNamed } = standing;
  const isGroup = !own.role && (canFocus || isNamed);
  const variants = completed.get(own) ?? [];
  if (variants.length === 0) completed.set(own, variants);
  return (variants[Number(canFocus) + 2 * Number(isDisabled) + 4 * Number(isGroup)] ??= {
    tabindex: canFocus && !isDisabled ? 0 : undefined,
    'aria-disabled': isDisabled && (own.role || isGroup) ? true : undefined,
    ...own,
    role: isGroup ? 'group' : own.role,
  });
}

/** Writes what differs between a widget's last semantics and its next. */
export function writeSemantics(element: Element, last: Semantics, next: Semantics): void {
  if (last === next) return;
  // A clone of a widget comes with what was written for the original.
  const isCopy = last === NO_SEMANTICS && element.hasAttribute('data-solid');
  for (const name of Object.keys({ ...last, ...next })) {
    if (last[name] === next[name] && !isCopy) continue;
    const written = YIELDING.includes(name) ? element.getAttribute(name) : null;
    if (written !== null && written !== textOf(last[name])) continue;
    writeAttribute(element, name, textOf(next[name]));
  }
}
