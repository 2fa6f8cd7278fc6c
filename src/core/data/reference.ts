import { expected } from '../errors.js';
import { memoize } from '../support/bounded-cache.js';
import { toNumber } from '../values/number.js';
import { isSafeKey, refusedPath } from './path.js';

/** A value in a store, as bindings and markup name it: `!Store:path(name=value)|format:argument`. */
export interface Reference {
  readonly store: string;
  readonly path: string;
  readonly negated: boolean;
  /** What the store is handed with the path. Each is a literal, or a value in a store. */
  readonly args: readonly (readonly [name: string, value: Reference | string | number])[];
  readonly formats: readonly { readonly name: string; readonly argument: string | undefined }[];
}

/** What a store may be called. */
export const STORE_NAME = /[\p{L}_][\p{L}\p{N}_-]*/u;

const REFERENCE = new RegExp(`^(!?)\\s*(${STORE_NAME.source})(?::([^|]*))?((?:\\|[^|]+)*)$`, 'u');
/** A bare word is text, so an argument names the whole of a store with a colon and no path. */
const NAMES_STORE = new RegExp(`^${STORE_NAME.source}:(\\S|$)`, 'u');
/** Brackets without `name=` are part of the path, as in a translation whose key is a sentence. */
const ARGUMENTS = /\((\s*[\w.]+\s*=[^()]*)\)$/;

function parseArgument(text: string): Reference['args'][number] {
  const [name = '', ...rest] = text.split('=');
  if (rest.length === 0) throw expected('arguments such as "(count=Game:coins, name=Ada)"');
  const value = rest.join('=').trim();
  return [
    name.trim(),
    NAMES_STORE.test(value) ? parseReference(value) : (toNumber(value) ?? value),
  ];
}

export const parseReference: (text: string) => Reference = memoize((text) => {
  const [, negation, store, address = '', formats = ''] = REFERENCE.exec(text.trim()) ?? [];
  if (!store) throw expected('a store and a path, such as "Settings:volume"');
  const [rawPath = '', args] = address.trim().split(ARGUMENTS);
  const path = rawPath.trim();
  // A store of the game's own may not guard against these. Any other rule is the store's to make.
  if (!path.split('.').every(isSafeKey)) throw refusedPath(path);
  return {
    store,
    path,
    negated: negation === '!',
    args: args?.split(',').map(parseArgument) ?? [],
    formats: formats
      .split('|')
      .slice(1)
      .map((format) => {
        const [name = '', ...rest] = format.trim().split(':');
        return { name: name.toLowerCase(), argument: rest.length > 0 ? rest.join(':') : undefined };
      }),
  };
});
