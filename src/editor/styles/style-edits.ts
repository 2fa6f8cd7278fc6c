import { HudWidget } from '../../index.js';
import { type AttributeChanges, setAttributes } from '../document/attribute-edits.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { newGuid } from '../hierarchy/copies.js';
import { claimId } from '../hierarchy/new-id.js';
import type { Session } from '../session/session.js';
import type { JsonObject } from '../support.js';
import { type JsonPath, removeJson, renameJson, setJson } from './json-edits.js';
import type { OpenSkin } from './open-skin.js';
import { entriesOf, memberOf, type SkinModel, textOf } from './skin-model.js';
import { removeAndPrune, setEntry } from './value-edits.js';

/** Throws unless it can name a style, a state, a piece or a token. */
export function checkName(name: string | undefined): string {
  if (name && /^[\w-]+$/.test(name.trim())) return name.trim();
  throw new Error('A name takes letters, digits, "-" and "_".');
}

export function selectedWidgets({ selection }: Session): SceneNode[] {
  return selection.filter(({ tag }) => customElements.get(tag)?.prototype instanceof HudWidget);
}

/** Returns its name. */
export function createStyle(skin: OpenSkin, base?: string): string {
  const name = claimId(base ? `${base}-2` : 'style', new Set(skin.model.names));
  setJson(skin.file, ['styles', name], { guid: newGuid(), extends: base });
  return name;
}

/** Every `extends` in a style, in its states and in its pieces. */
function linksIn(style: unknown, path: JsonPath): [JsonPath, string | undefined][] {
  const inner = ['states', 'pieces'].flatMap((group) =>
    entriesOf(memberOf(style, group)).flatMap(([name, part]) =>
      linksIn(part, [...path, group, name]),
    ),
  );
  return [[[...path, 'extends'], textOf(memberOf(style, 'extends'))], ...inner];
}

/** Each place where one file names a style. */
function referencesIn(skin: JsonObject, names: readonly string[]): JsonPath[] {
  const styles = entriesOf(memberOf(skin, 'styles'));
  const links = styles.flatMap(([name, style]) => linksIn(style, ['styles', name]));
  for (const [widget, name] of entriesOf(memberOf(skin, 'widgets')))
    links.push([['widgets', widget], textOf(name)]);
  return links.flatMap(([path, name = '']) => (names.includes(name.toLowerCase()) ? [path] : []));
}

/** The open skin's references to a style whose names are to go. Throws if a base would miss them. */
function referencesTo(model: SkinModel, names: readonly string[]): JsonPath[] {
  const [path] = model.bases.flatMap((base) => referencesIn(base, names));
  if (path)
    throw new Error(`A base skin names this style, at ${path.join('.')}. Change that first.`);
  return referencesIn(model.own, names);
}

/** Points the scene's `look` attributes and markup at another style. Without one, a look goes. */
function redirectScene({ file }: Session, names: readonly string[], to: string | undefined): void {
  const isNamed = (name = ''): boolean => names.includes(name.toLowerCase());
  const changesOf = (node: SceneNode): AttributeChanges => ({
    ...(isNamed(attributeOf(node, 'look')) && { look: to }),
    markup: attributeOf(node, 'markup')?.replace(
      /(?<!\\)(<styles:)([^>]+)>/gi,
      (all, open, name) => (isNamed(String(name)) ? `${open}${to ?? 'widget'}>` : all),
    ),
  });
  const nodes = [...file.tree.nodes.values()];
  file.apply(nodes.flatMap((node) => setAttributes(file, node, changesOf(node))));
}

/** What names it in the open skin and the open scene follows. Its guid stays. */
export function renameStyle(skin: OpenSkin, from: string, wanted: string | undefined): string {
  const { model, file, session } = skin;
  const to = checkName(wanted);
  const own = model.ownVersionOf(from)!;
  if (model.versionsOf(to).some((layer) => layer !== own))
    throw new Error(`There is a style called "${to}" already.`);
  for (const path of referencesTo(model, [from])) setJson(file, path, to);
  renameJson(file, own.path, to);
  redirectScene(session, [from], to);
  if (file.url) session.say(`Renamed "${from}" here. Other files that name it are not changed.`);
  return to.toLowerCase();
}

/** A base's style goes back to how the base has it. Users of any other get the style that it extended. */
export function deleteStyle(skin: OpenSkin, name: string): void {
  const { model, file, session } = skin;
  const own = model.ownVersionOf(name)!;
  const original = model.baseVersionsOf(name).at(-1)?.name;
  if (original?.toLowerCase() !== own.name.toLowerCase()) {
    const heir = original ?? model.lastOf([own], 'extends');
    const guid = original ? undefined : model.lastOf([own], 'guid');
    const names = [own.name, guid ?? own.name].map((each) => each.toLowerCase());
    for (const path of referencesTo(model, names)) {
      if (heir) setJson(file, path, heir);
      else if (path[0] === 'widgets') removeAndPrune(file, path);
      else removeJson(file, path);
    }
    redirectScene(session, names, heir);
  }
  removeAndPrune(file, own.path);
}

/** The key of `widgets` that gives a widget its style, if there is one. */
export function entryFor(model: SkinModel, node: SceneNode): string | undefined {
  const widgets = model.merged('widgets');
  return [attributeOf(node, 'guid'), attributeOf(node, 'id')].find((key) => widgets.has(key ?? ''));
}

/** Gives the selected widgets a style in this skin alone, by guids that it writes where needed. */
export function assignInSkin(skin: OpenSkin, name: string): void {
  const { file } = skin.session;
  const widgets = selectedWidgets(skin.session);
  const guids = widgets.map((node) => attributeOf(node, 'guid') ?? newGuid());
  file.apply(widgets.flatMap((node, index) => setAttributes(file, node, { guid: guids[index] })));
  for (const guid of guids) setEntry(skin, 'widgets', guid, name);
}

export function unassignInSkin(skin: OpenSkin): void {
  for (const node of selectedWidgets(skin.session))
    for (const key of [attributeOf(node, 'guid'), attributeOf(node, 'id')])
      if (key) setEntry(skin, 'widgets', key, undefined);
}
