import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { IdScopes } from '../hierarchy/id-scopes.js';
import { isWidget } from '../hierarchy/kinds.js';
import { MOTION_PRESETS, takesIds } from '../hierarchy/references.js';
import type { Workbench } from '../shell/workbench.js';
import type { OpenSkin } from '../styles/open-skin.js';
import { eventNamesAt } from './event-names.js';
import { fieldsFor, firstItemOf, pathsIn, scopeOf } from './sources.js';

const words = (text: string): string[] => text.split(' ');

const FIXED: Readonly<Record<string, readonly string[]>> = {
  command: words(
    'show push close toggle close-scenes hide enable disable focus play reverse pause stop set commit revert reset emit',
  ),
  action: words('accept cancel up down left right tab-next tab-previous pause context grab'),
  wrap: words('wrap wrap-reverse'),
  phase: words('enter exit down dragstart drag up click dragend cancel'),
};

/** The tag that an attribute must name, where only one will do. */
const NAMED_TAGS: Readonly<Record<string, string>> = {
  enter: 'hud-clip',
  exit: 'hud-clip',
  template: 'template',
  'tooltip-template': 'template',
  'context-menu': 'hud-menu',
};

interface Knowledge extends Pick<Workbench, 'session' | 'preview'> {
  readonly skin: OpenSkin;
}

function colorTokens({ preview }: Knowledge, node: SceneNode): string[] {
  const tokens = scopeOf(preview, node)?.stores.get('Styles');
  const isColor = (name: string): boolean => CSS.supports('color', String(tokens?.get(name)));
  return (tokens?.fields?.() ?? []).filter(isColor).map((name) => `$${name}`);
}

function idsFor({ session }: Knowledge, node: SceneNode, attribute: string): string[] {
  const wanted = NAMED_TAGS[attribute];
  const isPlacing = /^(dock|nav)-/.test(attribute);
  const ids = new IdScopes(session.scene.tree)
    .inReachOf(node)
    .filter((other) => !isPlacing || (other !== node && isWidget(other.tag)))
    .filter(({ tag }) => !wanted || tag === wanted)
    .map((other) => attributeOf(other, 'id')!);
  if (wanted === 'hud-clip') return [...MOTION_PRESETS, ...ids];
  if (!attribute.startsWith('dock-')) return ids;
  const faces = /left|right/.test(attribute) ? ['left', 'right'] : ['top', 'bottom'];
  return ['parent', ...ids].flatMap((id) => faces.map((face) => `${id}.${face}`));
}

/** What gives the likely values of an attribute, if any are known. */
export function suggestionsFor(
  knowledge: Knowledge,
  node: SceneNode,
  attribute: string,
): (() => readonly string[]) | undefined {
  const { session, preview, skin } = knowledge;
  if (Object.hasOwn(FIXED, attribute)) return () => FIXED[attribute]!;
  if (attribute === 'event' && node.tag === 'hud-on')
    return () => eventNamesAt(node.parent ?? node);
  if (takesIds(node, attribute)) return () => idsFor(knowledge, node, attribute);
  if (/^(if|target|commandfor)$/.test(attribute))
    return () => fieldsFor(preview, session.scene.tree, node).map(({ address }) => address);
  if (/^(color|background)$/.test(attribute)) return () => colorTokens(knowledge, node);
  if (attribute.endsWith('look')) {
    const { state } = skin;
    return () => (typeof state === 'object' ? state.names : []);
  }
  if (attribute === 'format') return () => [...(scopeOf(preview, node)?.formats.keys() ?? [])];
  if (!/^(field|item-key|sort|type-ahead)$/.test(attribute)) return undefined;
  return () => {
    const item = firstItemOf(preview, node);
    return item ? pathsIn(item) : [];
  };
}
