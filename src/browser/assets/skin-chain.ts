import type { Atlases } from '../../core/assets/atlas.js';
import { loadProgress } from '../../core/assets/progress.js';
import { type HudError, quote } from '../../core/errors.js';
import { DEFAULT_SKIN } from '../../core/skin/default-skin.js';
import { toSkinData } from '../../core/skin/read-skin.js';
import { type Complain, type SkinData, skinError } from '../../core/skin/skin-data.js';
import { suggest } from '../../core/support/suggest.js';
import { parseLenientJson } from '../../core/values/json.js';
import { decodeText, loadFile } from '../load-text.js';
import { missingCode } from '../missing-code.js';
import { inFile, resolveUrl } from './asset-cache.js';

/** One skin of a chain, before its pictures and fonts have been loaded. */
export interface SkinSource {
  readonly data: SkinData;
  /** What its paths are relative to. */
  readonly base: string;
  readonly complain: Complain;
  /** The art of a built-in skin. */
  readonly atlases?: Atlases;
}

type BuiltIn = Pick<SkinSource, 'data' | 'atlases'>;

export const BUILT_IN_SKINS = new Map<string, () => Promise<BuiltIn>>([
  ['default', () => Promise.resolve({ data: {} })],
  ['light', async () => ({ data: (await import('../../core/skin/light.js')).LIGHT_SKIN })],
  [
    'high-contrast',
    async () => ({ data: (await import('../../core/skin/high-contrast.js')).HIGH_CONTRAST_SKIN }),
  ],
  ['pixel', async () => (await import('./pixel-art.js')).pixelSkin()],
]);

/** A server can answer every URL with a skin that extends a new one. */
const LONGEST_CHAIN = 1000;

/**
 * Loads the skin that `name` names, a built-in one or a file, and all that it extends: weakest
 * first. Throws if one cannot be used at all.
 */
export async function loadChain(
  name: string,
  base: string,
  complain: Complain,
  signal: AbortSignal,
  trail: readonly string[] = [],
): Promise<SkinSource[]> {
  const here = (error: HudError): HudError => (trail.length > 0 ? inFile(base, error) : error);
  const builtIn = BUILT_IN_SKINS.get(name.trim().toLowerCase());
  if (builtIn) return [{ ...(await builtIn().catch(missingCode('that skin'))), base, complain }];
  if (!/[./:]/.test(name)) {
    const hint = suggest(name, BUILT_IN_SKINS.keys());
    const remedy = hint || ` Use a path, or one of ${[...BUILT_IN_SKINS.keys()].join(', ')}.`;
    throw here(skinError('extends', `there is no skin ${quote(name)}.${remedy}`));
  }
  const url = resolveUrl(name, base);
  if (trail.includes(url) || trail.length >= LONGEST_CHAIN) {
    const names = [...trail.slice(-8), url].map((each) => each.split('/').at(-1)).join(' → ');
    throw here(skinError('extends', `${names} is a cycle. Remove one link.`));
  }

  const complainHere: Complain = (error) => complain(inFile(url, error));
  let data: SkinData;
  let home: string;
  try {
    const file = await loadProgress.count(loadFile(url, signal));
    home = file.url;
    data = toSkinData(parseLenientJson(decodeText(file.bytes)), complainHere);
  } catch (thrown) {
    throw inFile(url, thrown);
  }
  const bases = await loadChain(data.extends ?? 'default', home, complain, signal, [...trail, url]);
  return [...bases, { data, base: home, complain: complainHere }];
}

/**
 * For tools: a copy of the data of the default skin, then of each skin up to the one that `src`
 * names. It loads no picture or font, and checks no style. Rejects if a file cannot be read.
 */
export async function readSkinChain(src: string, base = document.baseURI): Promise<SkinData[]> {
  const chain = await loadChain(src, base, () => undefined, new AbortController().signal);
  const files = chain.map(({ data }) => data).filter((data) => Object.keys(data).length > 0);
  return structuredClone([DEFAULT_SKIN, ...files]);
}
