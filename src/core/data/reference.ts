import { expected } from '../errors.js';
import { memoize } from '../support/bounded-cache.js';
import { splitPath } from './path.js';

/** A value in a store, as bindings and markup name it: `!Store:path|format:argument`. */
export interface Reference {
  readonly store: string;
  readonly path: string;
  readonly negated: boolean;
  readonly formats: readonly { readonly name: string; readonly argument: string | undefined }[];
}

/** What a store may be called. */
export const STORE_NAME = /[\p{L}_][\p{L}\p{N}_-]*/u;

const REFERENCE = new RegExp(`^(!?)\\s*(${STORE_NAME.source})(?::([^|]*))?((?:\\|[^|]+)*)$`, 'u');

export const parseReference = memoize((text): Reference => {
  const [, negation, store, rawPath = '', formats = ''] = REFERENCE.exec(text.trim()) ?? [];
  if (!store) throw expected('a store and a path, such as "Settings:volume"');
  const path = rawPath.trim();
  splitPath(path);
  return {
    store,
    path,
    negated: negation === '!',
    formats: formats
      .split('|')
      .slice(1)
      .map((format) => {
        const [name = '', ...rest] = format.trim().split(':');
        return { name, argument: rest.length > 0 ? rest.join(':') : undefined };
      }),
  };
});
