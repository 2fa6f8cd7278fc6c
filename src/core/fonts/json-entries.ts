import { isObject } from '../support/basics.js';
import { type Entry, lowerKeys, TAGS } from './descriptor.js';

function fieldsOf(value: unknown): Entry['fields'] {
  // A page is only the name of its file.
  return isObject(value) ? lowerKeys(Object.entries(value)) : { file: value };
}

/** Reads BMFont as JSON: `info`, `common`, `distanceField`, `pages`, `chars` and `kernings`. */
export function* jsonEntries(json: unknown): Iterable<Entry> {
  const parts = fieldsOf(json);
  for (const tag of TAGS) {
    if (parts[tag]) yield { tag, fields: fieldsOf(parts[tag]), place: () => tag };
    for (const [index, item] of [parts[`${tag}s`] ?? []].flat().entries()) {
      yield { tag, fields: fieldsOf(item), place: () => `${tag}s[${index}]` };
    }
  }
}
