import { parseReference, type Reference, STORE_NAME } from '../data/reference.js';
import { HudError, inContext, quote } from '../errors.js';

/** Bold, italic, underline and strikethrough. */
export type Attribute = 'B' | 'I' | 'U' | 'S';

/** A piece of markup. The `source` of a tag is the tag as it was written. */
export type MarkupNode =
  { readonly kind: 'text'; readonly text: string } | (Tag & { readonly source: string });

type Tag =
  | { readonly kind: 'value'; readonly reference: Reference }
  | { readonly kind: 'image' | 'prompt' | 'style'; readonly name: string }
  | { readonly kind: 'style-end' }
  | { readonly kind: 'attribute'; readonly name: Attribute; readonly on: boolean }
  | { readonly kind: 'mistake'; readonly cause: unknown };

export const MAX_MARKUP_LENGTH = 1_000_000;

// A tag holds no `<`, so each character is scanned once however many tags are left open.
const ESCAPE_OR_TAG = new RegExp(`\\\\([\\\\<])|<(${STORE_NAME.source}):(?!\\s)([^<>\\n]*)>`, 'gu');

export function markupTooLong(): HudError {
  return new HudError(
    'limit-exceeded',
    'the markup, with its values, is over 1 MB. Split it between labels.',
  );
}

/** Makes any text safe to put into markup, where it shows as it is. A missing one is empty. */
export function escapeMarkup(text: string | number | null | undefined): string {
  return String(text ?? '').replace(/[\\<]/g, '\\$&');
}

/** Splits markup into nodes. A wrong tag becomes a `mistake`; only too long a text throws. */
export function parseMarkup(markup: string): MarkupNode[] {
  if (markup.length > MAX_MARKUP_LENGTH) throw markupTooLong();
  const nodes: MarkupNode[] = [];
  let text = '';
  let position = 0;
  for (const match of markup.matchAll(ESCAPE_OR_TAG)) {
    const [source, escaped = '', store, body = ''] = match;
    text += markup.slice(position, match.index) + escaped;
    position = match.index + source.length;
    if (!store) continue;
    if (text) nodes.push({ kind: 'text', text });
    text = '';
    try {
      nodes.push({ ...parseTag(store, body.trim()), source });
    } catch (cause) {
      nodes.push({ kind: 'mistake', cause, source });
    }
  }
  text += markup.slice(position);
  if (text) nodes.push({ kind: 'text', text });
  return nodes;
}

/** The error for whatever was thrown while a tag was read. */
export function tagError(source: string, thrown: unknown): HudError {
  return inContext(`the tag ${quote(source)}`, thrown);
}

function parseTag(store: string, name: string): Tag {
  switch (store.toLowerCase()) {
    case 'styles':
      return name === '/' ? { kind: 'style-end' } : { kind: 'style', name };
    case 'images':
      return { kind: 'image', name };
    case 'prompt':
      return { kind: 'prompt', name };
    case 'attributes': {
      const [, slash, letter] = /^(\/?)([BIUS])$/.exec(name.toUpperCase()) ?? [];
      if (!letter) throw new HudError('invalid-markup', 'expected B, I, U or S, or /B to end one.');
      return { kind: 'attribute', name: letter as Attribute, on: !slash };
    }
    default:
      return { kind: 'value', reference: parseReference(`${store}:${name}`) };
  }
}
