import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import type { Splice } from '../document/splice.js';
import type { TextFile } from '../document/text-file.js';

function relativePath(from: URL, to: URL): string {
  const folders = from.pathname.split('/').slice(0, -1);
  const names = to.pathname.split('/');
  let shared = 0;
  while (shared < folders.length && folders[shared] === names[shared]) shared++;
  return ('../'.repeat(folders.length - shared) || './') + names.slice(shared).join('/');
}

function extendsOf({ text }: TextFile): Node | undefined {
  const root = parseTree(text);
  return root && findNodeAtLocation(root, ['extends']);
}

/** The URL of a new derived skin's base. */
export function wholeBaseOf(skin: TextFile): string | undefined {
  return extendsOf(skin)?.value as string | undefined;
}

/**
 * Has a skin that is about to be saved at `url` extend the same file from there. A new derived skin
 * names its base by a whole URL, which would be wrong on any other server. Without a `url`, it is
 * taken to go beside its base.
 */
export function rebaseExtends(skin: TextFile, url: string | undefined): Splice[] {
  const node = extendsOf(skin);
  const written: unknown = node?.value;
  if (!node || typeof written !== 'string' || !/\.jsonc?$/i.test(written)) return [];
  const isWhole = URL.canParse(written);
  if (skin.url ? isWhole || !url || written.startsWith('/') : !isWhole) return [];
  const base = new URL(written, skin.url);
  if (base.origin !== location.origin || (!isWhole && new URL(written, url).href === base.href))
    return [];
  const text = JSON.stringify(relativePath(url ? new URL(url) : base, base));
  return [{ start: node.offset, end: node.offset + node.length, text }];
}
