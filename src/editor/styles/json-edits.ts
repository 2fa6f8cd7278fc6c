import { getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import type { Splice } from '../document/splice.js';
import type { TextFile } from '../document/text-file.js';
import { isJsonObject, type JsonObject } from '../support.js';

// The library's own `modify` reformats the lines that it touches, and removes comments with a key.

/** Keys from the top of a file. As in a skin, letter case counts only inside `widgets`. */
export type JsonPath = readonly string[];

const COMMENT = String.raw`//[^\r\n]*|/\*[^]*?\*/`;

/** Throws unless the text is one sound object. */
function rootOf(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true });
  if (root?.type === 'object' && errors.length === 0) return root;
  const line = text.slice(0, errors[0]?.offset ?? 0).split(/\r\n|\r|\n/).length;
  throw new Error(`The skin's JSON has a mistake on line ${line}. Correct it in the file.`);
}

export function readJson(text: string): JsonObject {
  return getNodeValue(rootOf(text)) as JsonObject;
}

/** The properties along a path, as far as they exist. */
function walk(root: Node, path: JsonPath): Node[] {
  const properties: Node[] = [];
  for (const [depth, key] of path.entries()) {
    const holder = properties.at(-1)?.children![1] ?? root;
    const fold = (name: string): string =>
      depth === 1 && path[0] === 'widgets' ? name : name.toLowerCase();
    const isWanted = ({ children }: Node): boolean =>
      fold(String(children![0]!.value)) === fold(key);
    const found = holder.type === 'object' ? holder.children!.findLast(isWanted) : undefined;
    if (!found) break;
    properties.push(found);
  }
  return properties;
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function replace(node: Node, text: string): Splice {
  return { start: node.offset, end: endOf(node), text };
}

function insertAt(offset: number, text: string): Splice {
  return { start: offset, end: offset, text };
}

/** The indent of the line that an offset is on. */
function indentAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))![0];
}

/** Where the comma after a property is, if it has one. */
function commaAfter(text: string, property: Node): number | undefined {
  const gap = new RegExp(`^(?:\\s|${COMMENT})*`).exec(text.slice(endOf(property)))![0];
  const offset = endOf(property) + gap.length;
  return text[offset] === ',' ? offset : undefined;
}

function unitOf({ text }: TextFile): string {
  return /^([ \t]+)"/m.exec(text)?.[1] ?? '  ';
}

/** On one line if there is no `indent`. */
function format(file: TextFile, value: unknown, indent: string | undefined): string {
  if (!isJsonObject(value)) return JSON.stringify(value);
  const inner = indent === undefined ? undefined : indent + unitOf(file);
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => `${JSON.stringify(key)}: ${format(file, member, inner)}`);
  if (members.length === 0) return '{}';
  if (indent === undefined) return `{ ${members.join(', ')} }`;
  const line = file.newline + inner!;
  return `{${line}${members.join(`,${line}`)}${file.newline}${indent}}`;
}

/** A new key comes last, laid out as the one before it is. */
function append(file: TextFile, holder: Node, key: string, value: unknown): Splice[] {
  const { text, newline } = file;
  const last = holder.children!.at(-1);
  const close = endOf(holder) - 1;
  const contentEnd = holder.offset + text.slice(holder.offset, close).trimEnd().length;
  const outer = indentAt(text, holder.offset);
  if (!last && contentEnd === holder.offset + 1)
    return [replace(holder, format(file, { [key]: value }, outer))];

  const hasLines = /[\r\n]/.test(text.slice(holder.offset, close));
  const indent = last ? indentAt(text, last.offset) : outer + unitOf(file);
  const member = `${JSON.stringify(key)}: ${format(file, value, hasLines ? indent : undefined)}`;
  const added = (hasLines ? newline + indent : ' ') + member;
  if (!last) return [insertAt(contentEnd, added)];
  if (commaAfter(text, last) !== undefined) return [insertAt(contentEnd, `${added},`)];
  return [insertAt(endOf(last), ','), insertAt(contentEnd, added)];
}

function nest(keys: JsonPath, value: unknown): unknown {
  return keys.reduceRight((inner, key) => ({ [key]: inner }), value);
}

/** Sets a value, and makes the objects on the way to it. */
export function setJson(file: TextFile, path: JsonPath, value: unknown): void {
  const root = rootOf(file.text);
  const found = walk(root, path);
  const deepest = found.at(-1)?.children![1] ?? root;
  const [key, ...rest] = path.slice(found.length);
  if (key !== undefined && deepest.type === 'object')
    file.apply(append(file, deepest, key, nest(rest, value)));
  else
    file.apply([replace(deepest, format(file, nest(path.slice(found.length), value), undefined))]);
}

export function renameJson(file: TextFile, path: JsonPath, name: string): void {
  const property = walk(rootOf(file.text), path)[path.length - 1];
  if (property) file.apply([replace(property.children![0]!, JSON.stringify(name))]);
}

/** Removes a key, and leaves the comments round it. */
export function removeJson(file: TextFile, path: JsonPath): void {
  const { text } = file;
  const property = walk(rootOf(text), path)[path.length - 1];
  if (!property) return;
  const holder = property.parent!;
  const previous = holder.children![holder.children!.indexOf(property) - 1];
  const ownComma = commaAfter(text, property);
  const comma = ownComma ?? (previous && commaAfter(text, previous));
  const end = ownComma === endOf(property) ? ownComma + 1 : endOf(property);
  const before = text.slice(holder.offset, property.offset).trimEnd();
  if (before === '{' && text.slice(end, endOf(holder)).trim() === '}') {
    file.apply([replace(holder, '{}')]);
    return;
  }

  // The space before it goes too, unless more follows on its line.
  const following = /^[ \t]*(?=[^\s}])/.exec(text.slice(end, endOf(holder)))?.[0];
  const isAfterLineComment =
    /\/\/[^\r\n"]*$/.test(before) && !/^[ \t]*[\r\n]/.test(text.slice(end));
  const span =
    following !== undefined || isAfterLineComment
      ? { start: property.offset, end: end + (following?.length ?? 0) }
      : { start: holder.offset + before.length, end };
  const commas = comma === undefined || comma === end - 1 ? [] : [{ start: comma, end: comma + 1 }];
  file.apply([span, ...commas].map((each) => ({ ...each, text: '' })));
}

/** Whether an object has no comment, and no key but `ignored`. */
export function isBare({ text }: TextFile, path: JsonPath, ignored?: string): boolean {
  const node = walk(rootOf(text), path)[path.length - 1]?.children![1];
  if (node?.type !== 'object') return false;
  const withoutStrings = text.slice(node.offset, endOf(node)).replace(/"(?:\\.|[^"\\])*"/g, '');
  const isIgnored = ({ children }: Node): boolean => children![0]!.value === ignored;
  return !withoutStrings.includes('/') && node.children!.every(isIgnored);
}
