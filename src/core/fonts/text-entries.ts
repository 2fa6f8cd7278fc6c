import { type Entry, lowerKeys, TAGS } from './descriptor.js';

const LINE = new RegExp(`^[ \\t]*(${TAGS.join('|')})\\b([^\\r\\n]*)`, 'gim');
/** A value may be bare, or empty. */
const FIELD = /\s(\w+)=(?:"([^"]*)"|(\S*))/g;

/** Reads BMFont's text form. Lines of other kinds, which some tools add, are passed over. */
export function textEntries(text: string): Entry[] {
  return Array.from(text.matchAll(LINE), ({ 1: tag, 2: rest, index }) => ({
    tag: tag!.toLowerCase(),
    fields: lowerKeys(
      Array.from(rest!.matchAll(FIELD), ([, name, quoted, bare]) => [name!, quoted ?? bare]),
    ),
    place: () => `line ${text.slice(0, index).split(/\r\n?|\n/).length}`,
  }));
}
