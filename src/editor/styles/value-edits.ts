import type { TextFile } from '../document/text-file.js';
import { isBare, type JsonPath, removeJson, setJson } from './json-edits.js';
import type { OpenSkin } from './open-skin.js';
import { pathOf, type StylePart } from './skin-model.js';

function toJson(text: string): string | number {
  return String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
}

function isAlike(a: string | undefined, b: string | undefined): boolean {
  const fold = (text = ''): string => text.replace(/#[\da-f]+\b/gi, (hex) => hex.toLowerCase());
  return fold(a).trim() === fold(b).trim();
}

/** Removes a key, and then each object round it that is left empty, down to a `depth`. */
export function removeAndPrune(file: TextFile, path: JsonPath, depth = 1): void {
  removeJson(file, path);
  for (let length = path.length - 1; length >= depth; length--) {
    const holder = path.slice(0, length);
    // A guid alone only names the base's style.
    if (!isBare(file, holder, length === 2 ? 'guid' : undefined)) return;
    removeJson(file, holder);
  }
}

/** Where the open skin has a style. A change to a base's style starts with that one's guid. */
function ownPathOf(skin: OpenSkin, name: string): JsonPath {
  const { model, file } = skin;
  const own = model.ownVersionOf(name);
  if (own) return own.path;
  const guid = model.lastOf(model.versionsOf(name), 'guid');
  if (guid) setJson(file, ['styles', name], { guid });
  return ['styles', name];
}

/** Without a text, the key is removed. */
export function writeKey(
  skin: OpenSkin,
  name: string,
  part: StylePart,
  key: string,
  text?: string,
): void {
  const { model } = skin;
  const own = model.ownLayerOf(name, part);
  if (text !== undefined) {
    const path = own?.path ?? [...ownPathOf(skin, name), ...pathOf(part)];
    setJson(skin.file, [...path, key], key === 'extends' ? text : toJson(text));
  } else if (own) {
    removeAndPrune(skin.file, [...own.path, key], model.baseVersionsOf(name).length > 0 ? 1 : 3);
  }
}

/** A value that is cleared, or set to the inherited one, leaves the file. */
export function setStyleValue(
  skin: OpenSkin,
  name: string,
  part: StylePart,
  key: string,
  text: string | undefined,
): void {
  const inherited = skin.model.inherited(name, part, key);
  const isInherited = inherited?.isSame && isAlike(inherited.text, text);
  writeKey(skin, name, part, key, isInherited ? undefined : text?.trim());
}

export function setBaseStyle(skin: OpenSkin, name: string, base: string | undefined): void {
  const { model } = skin;
  const [self] = model.versionsOf(name);
  if (base !== undefined && model.lineageOf(base).includes(self!))
    throw new Error(`"${base}" already extends "${name}", so that would be a cycle.`);
  const inherited = model.lastOf(model.baseVersionsOf(name), 'extends');
  writeKey(skin, name, {}, 'extends', base === inherited ? undefined : base);
}

/** Sets an entry of `tokens` or `widgets`, unless the bases have the same. */
export function setEntry(
  skin: OpenSkin,
  table: 'tokens' | 'widgets',
  name: string,
  text: string | undefined,
): void {
  const { model } = skin;
  if (text !== undefined && !isAlike(model.table(table, 'bases').get(name), text))
    setJson(skin.file, [table, name], table === 'tokens' ? toJson(text.trim()) : text);
  else if (model.table(table, 'own').has(name)) removeAndPrune(skin.file, [table, name]);
}
