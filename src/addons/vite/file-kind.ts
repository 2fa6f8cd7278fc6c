import { parse } from 'jsonc-parser';

export type FileKind = 'scene' | 'skin';

const SKIN_CONTENT = ['extends', 'atlases', 'fonts', 'tokens', 'styles', 'widgets', 'prompts'];
const SKIN_KEYS = ['$schema', 'version', ...SKIN_CONTENT];
/** A tool's settings may hold nothing but `extends`, as a skin may. */
const SETTINGS = /(^|[.-])(package|[jt]sconfig|config|deno|biome|turbo|renovate|tslint)[.-]/i;

/** What a file of this name could be. */
export function kindOfName(name: string): FileKind | undefined {
  if (/\.html?$/i.test(name)) return /^index\./i.test(name) ? undefined : 'scene';
  return /\.jsonc?$/i.test(name) && !SETTINGS.test(name) ? 'skin' : undefined;
}

function isScene(text: string): boolean {
  const markup = text.replace(/<!--[^]*?(-->|$)/g, '');
  const isDocument = /<(!doctype|html|head|body)[\s>]/i.test(markup);
  const isPage =
    /<hud-(stage|editor)[\s/>]/i.test(markup) || (isDocument && /<script/i.test(markup));
  return !isPage && (/<hud-/i.test(markup) || markup.trim() === '');
}

/** The parser reads what it can, so a skin with a mistake is still a skin. */
function isSkin(text: string): boolean {
  const data: unknown = parse(text);
  const keys = Object.keys(data ?? {});
  const known = keys.filter((key) => SKIN_KEYS.includes(key));
  return known.some((key) => SKIN_CONTENT.includes(key)) && known.length * 2 >= keys.length;
}

/** Whether a file is a scene (or a prefab) or a skin, going by its name and by what it holds. */
export function kindOf(name: string, bytes: Uint8Array): FileKind | undefined {
  const kind = kindOfName(name);
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  const fits = kind === 'scene' ? isScene : isSkin;
  return kind && fits(new TextDecoder(encoding).decode(bytes)) ? kind : undefined;
}
