import { expected, HudError, inContext, quote } from '../errors.js';
import { isPlainObject } from '../support/basics.js';
import {
  type Bindings,
  DEVICE_KINDS,
  type DeviceKind,
  kindOf,
  type Rebindings,
} from './input-map.js';

const VERSION = 1;
const BINDING = /^([A-Z][A-Za-z\d]+|button:(0|[1-9]\d*)|axis:(0|[1-9]\d*)[+-]?)$/;
const EXAMPLES = { keyboard: '"KeyW" or "Space"', gamepad: '"button:0" or "axis:1-"' };

/**
 * What a player has rebound, as it is stored. Saves outlive releases, so a release may add keys but
 * not change the meaning of one, and keeps those that it does not know.
 */
export interface SavedBindings {
  readonly version: number;
  readonly actions: Rebindings;
}

type Complain = (error: HudError) => void;

export function isBinding(text: unknown): text is string {
  return typeof text === 'string' && BINDING.test(text);
}

/** The right entries of a list. It is absent if it is no list, or has none but wrong ones. */
function readList(
  list: unknown,
  kinds: readonly DeviceKind[],
  place: string,
  complain: Complain,
): string[] | undefined {
  const isRight = (entry: unknown): entry is string =>
    isBinding(entry) && kinds.includes(kindOf(entry));
  const right = Array.isArray(list) ? list.filter(isRight) : undefined;
  if (right && right.length === (list as unknown[]).length) return right;
  const examples = kinds.map((kind) => EXAMPLES[kind]).join(', ');
  const wrong = right ? (list as unknown[]).find((entry) => !isRight(entry)) : list;
  complain(
    inContext(place, expected(`a list with bindings like ${examples}, not ${quote(wrong)}`)),
  );
  return right?.length ? right : undefined;
}

/** Reads the game's own bindings. A wrong one is complained of and left out. */
export function readBindings(data: object, complain: Complain): Bindings {
  if (!isPlainObject(data)) {
    complain(expected('actions and their bindings, such as {"jump": ["Space", "button:0"]}'));
    return {};
  }
  return Object.fromEntries(
    Object.entries(data).map(([action, list]) => [
      action,
      readList(list, DEVICE_KINDS, `the action "${action}"`, complain) ?? [],
    ]),
  );
}

export function isFromLaterRelease(saved: unknown): boolean {
  return isPlainObject(saved) && typeof saved.version === 'number' && saved.version > VERSION;
}

/** Reads what was stored. Whatever is damaged is complained of, and falls back to its default. */
export function readRebindings(saved: unknown, complain: Complain): Rebindings {
  // A store's defaults may hold `{}` for nothing rebound.
  if (saved === undefined || (isPlainObject(saved) && Object.keys(saved).length === 0)) return {};
  if (!isPlainObject(saved) || saved.version !== VERSION || !isPlainObject(saved.actions)) {
    const problem = isFromLaterRelease(saved)
      ? 'are from a later release, and are left as they are. Update Hudlit'
      : `are not of the form {"version": ${VERSION}, "actions": {}}. Rebind or reset to replace them`;
    complain(new HudError('storage-failed', `the saved bindings ${problem}.`));
    return {};
  }
  const readAction = ([action, stored]: [string, unknown]): [string, object] => {
    const place = `the saved action "${action}"`;
    if (!isPlainObject(stored)) complain(inContext(place, expected('an object, in { }')));
    const byKind = isPlainObject(stored) ? { ...stored } : {};
    for (const kind of DEVICE_KINDS.filter((own) => byKind[own] !== undefined)) {
      byKind[kind] = readList(byKind[kind], [kind], place, complain);
    }
    return [action, byKind];
  };
  return Object.fromEntries(Object.entries(saved.actions).map(readAction));
}

export function writeRebindings(actions: Rebindings, previous: unknown): SavedBindings {
  const unknown = isPlainObject(previous) && previous.version === VERSION ? previous : {};
  return { ...unknown, version: VERSION, actions };
}
