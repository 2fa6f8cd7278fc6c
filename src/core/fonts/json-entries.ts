import { isObject } from '../support/basics.js';
import { type Entry, lowerKeys, TAGS } from './descriptor.js';

function fieldsOf(value: unknown): Entry['fields'] {
  // A page is only the name of its file.
  return isObject(value) ? lowerKeys(Object.entries(value)) : { file: value };
}

/** Reads BMFont as JSON: `info`, `common`, `distanceField`, `pages`, `chars` and `kernings`. */
export function jsonEntries(json: unknown): Entry[] {
  const parts = fieldsOf(json);
  return TAGS.flatMap((tag): Entry[] => {
    if (parts[tag]) return [{ tag, fields: fieldsOf(parts[tag]), place: () => tag }];
    return [parts[`${tag}s`] ?? []].flat().map((item, index) => {
      return { tag, fields: fieldsOf(item), place: () => `${tag}s[${index}]` };
    });
  });
}
