import { type Entry, lowerKeys, TAGS } from './descriptor.js';

const LINE = new RegExp(`^[ \\t]*(${TAGS.join('|')})\\b([^\\r\\n]*)`, 'gim');
/** A value may be bare, or empty. */
const FIELD = /\s(\w+)=(?:"([^"]*)"|(\S*))/g;

/** Whether any line of a text is one of BMFont's. */
export function hasTextEntries(text: string): boolean {
  return text.search(LINE) >= 0;
}

/** Reads BMFont's text form. Lines of other kinds, which some tools add, are passed over. */
export function* textEntries(text: string): Iterable<Entry> {
  for (const { 1: tag, 2: rest, index } of text.matchAll(LINE)) {
    const fields = lowerKeys(
      Array.from(rest!.matchAll(FIELD), ([, name, quoted, bare]) => [name!, quoted ?? bare]),
    );
    const place = (): string => `line ${text.slice(0, index).split(/\r\n?|\n/).length}`;
    yield { tag: tag!.toLowerCase(), fields, place };
  }
}
