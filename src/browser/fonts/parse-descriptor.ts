import { HudError } from '../../core/errors.js';
import { binaryEntries } from '../../core/fonts/binary-entries.js';
import {
  type Descriptor,
  type Entry,
  fontError,
  readDescriptor,
} from '../../core/fonts/descriptor.js';
import { jsonEntries } from '../../core/fonts/json-entries.js';
import { hasTextEntries, textEntries } from '../../core/fonts/text-entries.js';
import { parseLenientJson } from '../../core/values/json.js';
import { attributesOf, parseXml } from '../assets/xml.js';
import { decodeText } from '../load-text.js';

function xmlEntries(text: string): Entry[] {
  const root = parseXml(text, (problem) => fontError('the font', problem));
  const counts = new Map<string, number>();
  return Array.from(root.querySelectorAll('*'), (element) => {
    const tag = element.localName.toLowerCase();
    const count = (counts.get(tag) ?? 0) + 1;
    counts.set(tag, count);
    return { tag, fields: attributesOf(element), place: () => `<${tag}> number ${count}` };
  });
}

function entriesOf(bytes: Uint8Array): Iterable<Entry> {
  if (decodeText(bytes.subarray(0, 3)) === 'BMF') return binaryEntries(bytes, decodeText);
  const text = decodeText(bytes);
  const trimmed = text.trimStart();
  if (trimmed.startsWith('<')) return xmlEntries(trimmed);
  if (/^[{/]/.test(trimmed)) return jsonEntries(parseLenientJson(text));
  if (hasTextEntries(text)) return textEntries(text);
  const remedy = "Use a WOFF2, WOFF, TTF or OTF file, or a BMFont's descriptor.";
  throw new HudError('load-failed', `it could not be read as a font. ${remedy}`);
}

/** Reads a BMFont in any of its four forms, which are told apart by their content. */
export function parseDescriptor(bytes: Uint8Array): Descriptor {
  return readDescriptor(entriesOf(bytes));
}
