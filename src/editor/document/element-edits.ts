import type { SceneFile, SceneSplice } from './scene-file.js';
import { isWithin, outermost, type SceneNode, subtreeOf } from './scene-tree.js';
import type { Splice } from './splice.js';

/** Where elements go: in `parent`, or at the top of the file, before a child or else last. */
export interface Place {
  readonly parent: SceneNode | undefined;
  readonly before?: SceneNode | undefined;
}

/** The spaces before an offset, if nothing else is before it on its line. */
function indentAt(text: string, offset: number): string | undefined {
  let start = offset;
  while (/[ \t]/.test(text.charAt(start - 1))) start--;
  return /^[\r\n]?$/.test(text.charAt(start - 1)) ? text.slice(start, offset) : undefined;
}

/** The indent of the line that an element starts on. */
function lineIndent({ text }: SceneFile, node: SceneNode | undefined): string {
  if (!node) return '';
  const before = text.slice(0, node.start);
  const lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
  return /^[ \t]*/.exec(before.slice(lineStart))![0];
}

/** One level of indent, as the file has it. */
export function indentUnit({ text }: SceneFile): string {
  return /^([ \t]+)</m.exec(text)?.[1] ?? '  ';
}

/** Changes the indent of the lines that start with a tag or an attribute, but of none inside a value. */
function reindent(markup: string, from: string, to: string, newline: string): string {
  const valueOrBreak = /=\s*"[^"]*"|=\s*'[^']*'|(\r\n|\r|\n)([ \t]*)(?=[^\r\n])/g;
  return markup.replace(valueOrBreak, (whole, lineBreak?: string, indent?: string) => {
    if (!lineBreak) return whole;
    return newline + to + (indent!.startsWith(from) ? indent!.slice(from.length) : indent!);
  });
}

/** An element's markup as if it stood at the start of a line, which is how `insert` takes it. */
export function markupOf(file: SceneFile, node: SceneNode): string {
  const markup = file.text.slice(node.start, node.end) + missingEndTags(node);
  return reindent(markup, lineIndent(file, node), '', file.newline);
}

/** What closes an element that has no end tag, and those that are still open inside it. */
function missingEndTags(node: SceneNode | undefined): string {
  const isOpen = node && !node.isClosed && /-|^(template|div|section|span|form)$/.test(node.tag);
  return isOpen ? `${missingEndTags(node.children.at(-1))}</${node.tag}>` : '';
}

/** Puts each piece of markup on a line of its own, indented as its siblings are. */
export function insert(file: SceneFile, { parent, before }: Place, ...pieces: string[]): Splice {
  const { text, newline } = file;
  const sibling = before ?? (parent?.children ?? file.tree.roots).at(-1);
  const outer = lineIndent(file, parent);
  const indent =
    (sibling && indentAt(text, sibling.start)) ?? (parent ? outer + indentUnit(file) : '');
  const lines = pieces.map((piece) => reindent(piece, '', indent, newline)).join(newline + indent);
  const at = (offset: number, added: string): Splice => ({
    start: offset,
    end: offset,
    text: added,
  });

  if (before) return at(before.start, lines + newline + indent);
  const { start, end } = parent?.inside ?? { start: 0, end: text.length };
  const contentEnd = start + text.slice(start, end).trimEnd().length;
  if (!parent && contentEnd === 0) return at(0, lines + newline);
  const endsItsLine = !parent || /[\r\n]/.test(text.slice(contentEnd, end));
  // A last child that is left open would swallow what comes after it.
  const closing = missingEndTags(sibling);
  return at(contentEnd, closing + newline + indent + lines + (endsItsLine ? '' : newline + outer));
}

/** An element that has its lines to itself takes the line break before them along. */
export function remove({ text }: SceneFile, nodes: readonly SceneNode[]): Splice[] {
  return outermost(nodes).map(({ start, end }) => {
    const indent = indentAt(text, start);
    const endsItsLine = /^[ \t]*([\r\n]|$)/.test(text.slice(end, end + 200));
    if (indent === undefined || !endsItsLine) return { start, end, text: '' };
    const lineStart = start - indent.length;
    const lineBreak = /\r\n$|[\r\n]$/.exec(text.slice(Math.max(0, lineStart - 2), lineStart));
    return { start: lineStart - (lineBreak?.[0].length ?? 0), end, text: '' };
  });
}

/** Moves elements, which keep their keys. Throws if one would become its own ancestor. */
export function move(file: SceneFile, nodes: readonly SceneNode[], place: Place): void {
  const moving = outermost(nodes).sort((a, b) => a.start - b.start);
  if (moving.some((node) => isWithin(place.parent, node)))
    throw new Error('A widget cannot be moved inside itself.');
  const siblings = place.parent?.children ?? file.tree.roots;
  const following = place.before ? siblings.slice(siblings.indexOf(place.before)) : [];
  const before = following.find((sibling) => !moving.includes(sibling));
  const order = siblings.filter((sibling) => !moving.includes(sibling));
  order.splice(before ? order.indexOf(before) : order.length, 0, ...moving);
  if (order.every((node, index) => node === siblings[index])) return;

  const pieces = moving.map((node) => markupOf(file, node));
  const keys = moving.flatMap(subtreeOf).map(({ key }) => key);
  file.apply(remove(file, moving));
  const target = { parent: file.node(place.parent?.key), before: file.node(before?.key) };
  const splice: SceneSplice = { ...insert(file, target, ...pieces), keys };
  file.apply([splice]);
}
