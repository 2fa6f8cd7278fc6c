import { type Node, parseTree } from 'jsonc-parser';
import type { TextFile } from '../document/text-file.js';

/** The entry of a skin's `widgets` for an id or a guid. */
function entryOf({ text }: TextFile, key: string): { name: Node; style: Node } | undefined {
  const nameOf = (property: Node): string => String(property.children?.[0]?.value);
  const root = parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true });
  const widgets = root?.children?.findLast((each) => nameOf(each).toLowerCase() === 'widgets');
  const entry = widgets?.children?.[1]?.children?.findLast((each) => nameOf(each) === key);
  const [name, style] = entry?.children ?? [];
  return name && style && { name, style };
}

/** Gives `to` the style that a skin assigns to `from`, which keeps its own only if `keeps`. */
export function carryStyle(
  skin: TextFile | undefined,
  { from, to, keeps }: { from: string; to: string; keeps: boolean },
): void {
  const entry = skin && entryOf(skin, from);
  if (!entry) return;
  const taken = entryOf(skin, to);
  if (taken && (keeps || taken.style.value === entry.style.value)) return;
  if (taken) throw new Error(`The skin already gives "${to}" another style. Choose another name.`);

  const { offset: start, length } = entry.name;
  if (!keeps) {
    skin.apply([{ start, end: start + length, text: JSON.stringify(to) }]);
    return;
  }
  const end = entry.style.offset + entry.style.length;
  const indent = /[\r\n]([ \t]*)$/.exec(skin.text.slice(Math.max(0, start - 80), start))?.[1];
  const space = indent === undefined ? ' ' : skin.newline + indent;
  const copy = JSON.stringify(to) + skin.text.slice(start + length, end);
  skin.apply([{ start: end, end, text: `,${space}${copy}` }]);
}
