import type { SceneFile } from './scene-file.js';
import type { SceneNode, SourceAttribute } from './scene-tree.js';
import type { Splice } from './splice.js';

/** New values by attribute. `''` writes a bare name, and `undefined` removes the attribute. */
export type AttributeChanges = Readonly<Record<string, string | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '"': '&quot;',
  "'": '&#39;',
  '\r': '&#13;',
};

/** An ampersand is escaped only where it could start an entity, so that `Cut & run` reads well. */
function escape(text: string, special: string): string {
  const pattern = new RegExp(`&(?=[#a-zA-Z]|$)|[${special}\r]`, 'g');
  return text.replace(pattern, (character) => ENTITIES[character]!);
}

function escapeText(text: string): string {
  return escape(text, '<');
}

/** It takes the other quote if that saves escaping, as it does for JSON. */
function formatAttribute(name: string, value: string, preferred = '"'): string {
  if (!/^[^\s"'<>/=\0]+$/.test(name)) throw new Error(`"${name}" cannot be an attribute's name.`);
  if (value === '') return name;
  const other = preferred === '"' ? "'" : '"';
  const quote = value.includes(preferred) && !value.includes(other) ? other : preferred;
  return `${name}=${quote}${escape(value, quote)}${quote}`;
}

/** The markup of a new element. `inside` is markup too. */
export function formatElement(tag: string, attributes: AttributeChanges = {}, inside = ''): string {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : [` ${formatAttribute(name, value)}`],
  );
  return `<${tag}${written.join('')}>${inside}</${tag}>`;
}

function spaceBefore(text: string, offset: number): string {
  let start = offset;
  while (/[ \t\r\n\f]/.test(text.charAt(start - 1))) start--;
  return text.slice(start, offset);
}

function rewrite(text: string, name: string, old: SourceAttribute, value: string): Splice {
  const written = text.slice(old.start, old.end);
  const quote = written.endsWith("'") ? "'" : '"';
  const formatted = formatAttribute(written.slice(0, name.length), value, quote);
  // HTML lets a name follow a quote at once, but it would run into a bare name.
  const gap = value === '' && /[^\s/>]/.test(text.charAt(old.end)) ? ' ' : '';
  return { start: old.start, end: old.end, text: formatted + gap };
}

function remove(text: string, { start, end }: SourceAttribute): Splice {
  const isFollowedAtOnce = /[^\s>]/.test(text.charAt(end));
  return { start: start - (isFollowedAtOnce ? 0 : spaceBefore(text, start).length), end, text: '' };
}

/** Touches only the attributes that change. New ones come last, spaced as the last one is. */
export function setAttributes(
  { text }: SceneFile,
  node: SceneNode,
  changes: AttributeChanges,
): Splice[] {
  const last = [...node.attributes.values()].at(-1);
  const end = last?.end ?? node.start + 1 + node.tag.length;
  const space = (last && spaceBefore(text, last.start)) || ' ';
  return Object.entries(changes).flatMap(([name, value]): Splice[] => {
    const old = node.attributes.get(name);
    if (value === old?.value) return [];
    if (!old) return [{ start: end, end, text: space + formatAttribute(name, value!) }];
    return [value === undefined ? remove(text, old) : rewrite(text, name, old, value)];
  });
}

/** An element's own text, without the space round it. */
export function textOf({ texts }: SceneNode): string {
  return texts
    .map(({ value }) => value)
    .join('')
    .trim();
}

/** Replaces an element's own text, and leaves its children and the space round them. */
export function setText({ text }: SceneFile, node: SceneNode, value: string): Splice[] {
  if (value === textOf(node)) return [];
  const words = node.texts.flatMap(({ start, end }) => {
    const written = text.slice(start, end);
    const from = end - written.trimStart().length;
    return from === end ? [] : [{ start: from, end: start + written.trimEnd().length }];
  });
  const { start } = node.inside;
  const [first = { start, end: start }, ...others] = words;
  return [{ ...first, text: escapeText(value) }, ...others.map((span) => ({ ...span, text: '' }))];
}
