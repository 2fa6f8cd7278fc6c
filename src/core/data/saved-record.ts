import { HudError } from '../errors.js';
import { isObject, isPlainObject } from '../support/basics.js';
import { isSafeKey } from './path.js';

const VERSION = 1;

/** The text that `persist` keeps in local storage: `{"version": 1, "data": …}`. */
export function writeRecord(data: unknown): string {
  return JSON.stringify({ version: VERSION, data });
}

/** The data in a saved record. Throws if it is damaged or from a later release. */
export function readRecord(text: string): object {
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    // Reported below, with the other kinds of damage.
  }
  if (isObject(record) && typeof record.version === 'number' && record.version > VERSION) {
    throw new HudError('storage-failed', `it has the newer format version ${record.version}.`);
  }
  if (!isObject(record) || record.version !== VERSION || !isObject(record.data)) {
    throw new HudError('storage-failed', 'it is damaged.');
  }
  return record.data;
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
