import { isObject, isPlainObject } from '../support/basics.js';
import { isStore } from './contract.js';
import { isSafeKey } from './path.js';

export const RECORD_VERSION = 1;

/** The data of each store that is saved under one key, by the store's name in lower case. */
export type SavedStores = Readonly<Record<string, object | undefined>>;

/** JSON without nested stores, which keep their own data. */
export function stringifyData(data: unknown): string | undefined {
  return JSON.stringify(data, (_key, value: unknown) => (isStore(value) ? undefined : value));
}

/** The text that `persist` keeps in local storage: `{"version": 1, "stores": {…}}`. */
export function writeRecord(stores: SavedStores): string {
  return stringifyData({ version: RECORD_VERSION, stores })!;
}

/** The stores in a record, or why it cannot be read. */
export function readRecord(text: string): SavedStores | 'newer' | 'damaged' {
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  const { version, stores } = isObject(record) ? record : ({} as Record<string, unknown>);
  if (typeof version === 'number' && version > RECORD_VERSION) return 'newer';
  const isSound =
    version === RECORD_VERSION && isPlainObject(stores) && Object.values(stores).every(isObject);
  return isSound ? (stores as SavedStores) : 'damaged';
}

/** Saved values over defaults, so that a setting added since the save has its default. */
export function mergeOverDefaults(defaults: unknown, saved: unknown): unknown {
  if (saved === undefined || isStore(defaults)) return defaults;
  if (!isPlainObject(defaults) || !isPlainObject(saved)) return saved;
  const merged = { ...defaults };
  for (const key of Object.keys(saved).filter(isSafeKey)) {
    merged[key] = mergeOverDefaults(defaults[key], saved[key]);
  }
  return merged;
}
