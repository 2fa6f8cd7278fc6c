import { inContext } from '../../core/errors.js';
import { isPlainObject } from '../../core/support/basics.js';
import { type Declaration, parseValue } from '../../core/values/declaration.js';
import { booleanType } from '../../core/values/types.js';
import { INITIAL_VALUE } from '../base/declarations.js';
import { markupValues } from '../base/rewrites.js';
import type { WidgetCore } from '../base/widget-core.js';
import { writeMarkup } from '../markup-file/content.js';
import { motionOf } from '../motion/hooks.js';
import { refusal, type SavedWidget } from './format.js';

/** What a player edits. These are kept even when they are bound, and go back through the binding. */
const EDITED = ['value', 'checked', 'selected'];
/** A widget's name, and the game's data, of which a saved copy would be stale and may be huge. */
const NEVER_KEPT = ['guid', 'items'];
/** The stage writes these on a scene. Which scenes show is saved apart. */
const STAGE_OWNED = ['hidden', 'inert'];

const MAX_DEPTH = 32;

function isJson(value: unknown, outer: readonly unknown[] = []): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (!Array.isArray(value) && !isPlainObject(value)) return false;
  if (outer.includes(value) || outer.length > MAX_DEPTH) return false;
  const chain = [...outer, value];
  return Object.values(value).every((inner) => isJson(inner, chain));
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** What the markup said of an attribute, whatever code has done to it since. */
function markupOf({ element }: WidgetCore, attribute: string): string | null {
  const first = markupValues.get(element)?.get(attribute);
  return first === undefined ? element.getAttribute(attribute) : first;
}

/** A field stays a password while a "show" button has changed its type, or a binding could. */
function holdsPassword(core: WidgetCore): boolean {
  const { element, values } = core;
  const hints = [
    values.rest('type'),
    markupOf(core, 'type'),
    element.getAttribute('type'),
    values.rest('autocomplete'),
    element.getAttribute('autocomplete'),
  ];
  const saysSo = (hint: unknown): boolean => typeof hint === 'string' && /password/i.test(hint);
  return element.hasAttribute('bind-type') || hints.some(saysSo);
}

function isBound({ element }: WidgetCore, { attribute }: Declaration): boolean {
  return element.hasAttribute(`bind-${attribute}`);
}

/** The properties of a widget that state looks after. The others are neither saved nor touched. */
function keptProperties(core: WidgetCore): Declaration[] {
  const isScene = core.scope.scene?.root === core.node;
  const isControl = core.table.byName.has('writeOn');
  return [...core.table.byName.values()].filter((declaration) => {
    const { name, attribute } = declaration;
    if (NEVER_KEPT.includes(name) || (isScene && STAGE_OWNED.includes(name))) return false;
    if (name === 'value' && holdsPassword(core)) return false;
    // A widget that words its own name would have that taken for the game's change.
    if (name === 'ariaLabel' && attribute in core.element.semantics) return false;
    if (isBound(core, declaration) && !(isControl && EDITED.includes(name))) return false;
    return isJson(core.values.rest(name) ?? null);
  });
}

/** What a property would be if nothing had happened since the markup was read. */
function startingValue(core: WidgetCore, declaration: Declaration): unknown {
  const { name, attribute, initial, reflect, type } = declaration;
  const text = markupOf(core, attribute);
  let written: unknown;
  try {
    written = parseValue(declaration, reflect && type === booleanType && text !== null ? '' : text);
  } catch {
    // The element has reported it, and uses its default.
  }
  return written ?? (initial ? undefined : core.element[INITIAL_VALUE](name)) ?? initial;
}

/** One that is being dismissed is as good as hidden, as a scene that is closing is. */
function valueToSave(core: WidgetCore, name: string): unknown {
  const isGoing = name === 'hidden' && motionOf(core)?.presence.isDismissing;
  return isGoing ? true : core.values.rest(name);
}

export function saveWidget(core: WidgetCore): SavedWidget {
  const values: Record<string, unknown> = {};
  for (const declaration of keptProperties(core)) {
    const value = valueToSave(core, declaration.name);
    if (isBound(core, declaration) || !isSame(value, startingValue(core, declaration)))
      values[declaration.attribute] = structuredClone(value ?? null);
  }
  const tag = core.element.localName;
  return Object.keys(values).length > 0 ? { tag, values } : { tag };
}

/** Throws if a saved value is not of its property's kind. */
export function checkWidget(core: WidgetCore, key: string, { values = {} }: SavedWidget): void {
  for (const [attribute, value] of Object.entries(values)) {
    const declaration = core.table.byAttribute.get(attribute);
    try {
      if (declaration) parseValue(declaration, value);
    } catch (thrown) {
      throw refusal(inContext(`${attribute} of ${key}`, thrown).message.replace(/\.$/, ''));
    }
  }
}

/** Gives a widget its saved values, and its markup's for the rest. */
export function restoreWidget(core: WidgetCore, { values = {} }: SavedWidget): void {
  const motion = motionOf(core);
  // At their ends, these would write over what is restored.
  motion?.tweens.cancel();
  motion?.presence.cancel();
  for (const declaration of keptProperties(core)) {
    const { name, attribute } = declaration;
    const isSaved = Object.hasOwn(values, attribute);
    const wanted = isSaved ? (values[attribute] ?? undefined) : startingValue(core, declaration);
    if (isSame(wanted, core.values.rest(name))) continue;
    if (isBound(core, declaration)) {
      if (isSaved)
        core.attempt(attribute, () => core.edit(name, parseValue(declaration, wanted), true));
    } else if (isSaved) {
      Reflect.set(core.element, name, wanted);
    } else {
      const text = markupOf(core, attribute);
      writeMarkup(core.element, attribute, text);
      core.attributeChanged(attribute, text);
    }
  }
  motion?.transitions.skip();
}
