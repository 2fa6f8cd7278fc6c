import { HudError, quote } from '../../core/errors.js';
import { isPlainObject } from '../../core/support/basics.js';

export const VERSION = 1;

/** What `saveState` gives: plain JSON. Keep it whole, and do not rely on what is inside. */
export interface SavedState {
  readonly version: number;
  /** By key: each widget's tag, and the properties that differ from its markup. */
  readonly widgets: Readonly<Record<string, SavedWidget>>;
  /** The keys of the scenes that show, from back to front. */
  readonly scenes: readonly string[];
  /** Each scene that was pushed, followed by those whose place it took. */
  readonly pushes: readonly (readonly string[])[];
}

export interface SavedWidget {
  readonly tag: string;
  /** By attribute name. `null` is a property that was unset. */
  readonly values?: Readonly<Record<string, unknown>>;
}

export function refusal(cause: string, remedy = 'Pass what saveState() gave.'): HudError {
  return new HudError('invalid-state', `restoreState() changed nothing: ${cause}. ${remedy}`);
}

function isKeys(value: unknown): boolean {
  return Array.isArray(value) && value.every((key) => typeof key === 'string');
}

function isWidget(value: unknown): boolean {
  if (!isPlainObject(value) || typeof value.tag !== 'string') return false;
  return value.values === undefined || isPlainObject(value.values);
}

/** A copy of a state, or of its JSON, which its owner is then free to change. Throws if it is broken. */
export function readState(input: unknown): SavedState {
  let state: unknown;
  try {
    state = JSON.parse(typeof input === 'string' ? input : JSON.stringify(input));
  } catch {
    throw refusal('the state is not JSON');
  }
  if (!isPlainObject(state)) throw refusal('the state is not an object');
  const { version, widgets, scenes, pushes } = state;
  if (typeof version === 'number' && version > VERSION)
    throw refusal(`version ${version} is newer than ${VERSION}`, 'Update Hudlit, or discard it.');
  if (version !== VERSION) throw refusal(`${quote(version)} is not a version`);
  if (!isPlainObject(widgets) || !Object.values(widgets).every(isWidget))
    throw refusal('"widgets" is damaged');
  if (!isKeys(scenes) || !Array.isArray(pushes) || !pushes.every(isKeys))
    throw refusal('"scenes" or "pushes" is damaged');
  return state as unknown as SavedState;
}
