import { isStore } from '../../../core/data/contract.js';
import { isNameable, joinPath } from '../../../core/data/path.js';
import { HudError, quote } from '../../../core/errors.js';

/** A path, and its new value. */
export type Change = readonly [path: string, value: unknown];

type Branch = Record<string, unknown>;

const MAX_DEPTH = 64;

/** Arrays, plain objects and instances of the game's classes. A Date or a bitmap is one value. */
function isBranch(value: unknown): value is Branch {
  return Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
}

/** Whether `set` can turn one branch into another, key by key. It cannot take a key away. */
function canPatch(before: unknown, after: Branch, keys: readonly string[]): before is Branch {
  if (!isBranch(before) || Array.isArray(before) !== Array.isArray(after)) return false;
  if (Array.isArray(before)) return before.length <= keys.length;
  return keys.every(isNameable) && Object.keys(before).every((key) => Object.hasOwn(after, key));
}

/**
 * A plain copy of `value` that shares with `before`, the last such copy, all that has not changed.
 * Adds to `changes` what turns the one into the other. A store writes in place, so only a copy tells.
 */
export function compare(
  before: unknown,
  value: unknown,
  changes: Change[] | undefined,
  keys: readonly string[] = [],
): unknown {
  const after = isStore(value) ? value.get('') : typeof value === 'function' ? undefined : value;
  if (!isBranch(after)) {
    if (!Object.is(before, after)) changes?.push([joinPath(...keys), after]);
    return after;
  }
  if (keys.length > MAX_DEPTH) {
    const cause = `${quote(joinPath(...keys))} is more than ${MAX_DEPTH} deep`;
    throw new HudError('limit-exceeded', `${cause}. A shared store may not contain itself.`);
  }
  const names = Array.isArray(after) ? Array.from(after.keys(), String) : Object.keys(after);
  const old = canPatch(before, after, names) ? before : undefined;
  let isSame = !!old && Object.keys(old).length === names.length;
  const values = names.map((name) => {
    const isNew = !old || !Object.hasOwn(old, name);
    const inner = [...keys, name];
    const copy = compare(old?.[name], after[name], isNew ? undefined : changes, inner);
    if (old && isNew) changes?.push([joinPath(...inner), copy]);
    isSame &&= Object.is(copy, old?.[name]);
    return copy;
  });
  if (isSame) return before;
  const copy = Array.isArray(after)
    ? values
    : Object.fromEntries(names.map((name, at) => [name, values[at]]));
  if (!old) changes?.push([joinPath(...keys), copy]);
  return copy;
}
