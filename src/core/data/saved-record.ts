import { HudError } from '../errors.js';
import { isObject, isPlainObject } from '../support/basics.js';
import { isSafeKey } from './path.js';

const VERSION = 1;

/** The data of each store that is saved under one key, by the store's name in lower case. */
export type SavedStores = Readonly<Record<string, unknown>>;

/** The text that `persist` keeps in local storage: `{"version": 1, "stores": {…}}`. */
export function writeRecord(stores: SavedStores): string {
  return JSON.stringify({ version: VERSION, stores });
}

/** Throws if the record is damaged or from a later release. */
export function readRecord(text: string): SavedStores {
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    // Reported below, with the other kinds of damage.
  }
  if (isObject(record) && typeof record.version === 'number' && record.version > VERSION) {
    throw new HudError('storage-failed', `has the newer format version ${record.version}`);
  }
  if (!isObject(record) || record.version !== VERSION || !isPlainObject(record.stores)) {
    throw new HudError('storage-failed', 'is damaged');
  }
  return record.stores;
}

/** Saved values over defaults, so that a setting added since the save has its default. */
export function mergeOverDefaults(defaults: unknown, saved: unknown): unknown {
  if (!isPlainObject(defaults) || !isPlainObject(saved)) return saved;
  const merged = { ...defaults };
  for (const key of Object.keys(saved).filter(isSafeKey)) {
    merged[key] = mergeOverDefaults(defaults[key], saved[key]);
  }
  return merged;
}
