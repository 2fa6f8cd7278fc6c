import { type Declaration, HudWidget, propertiesOf } from '../../index.js';
import type { SceneNode } from '../document/scene-tree.js';
import { laysOut } from '../hierarchy/kinds.js';

/** A heading of the inspector, and the properties under it. */
export interface Group {
  readonly title: string;
  readonly declarations: readonly Declaration[];
  /** Whether it is open until the user says otherwise. */
  readonly startsOpen: boolean;
}

/** The groups of what every widget has. What none of them names comes under the last. */
const SHARED: Readonly<Record<string, RegExp>> = {
  'Position and size': /^(x|y|width|height|anchor|origin|relative-to)$/,
  'In its stack or grid': /^(grow|shrink|basis|margin|align-self|column|row)$/,
  Docks: /^dock-/,
  'Size limits': /^(min-|max-|aspect-ratio)/,
  Appearance: /^(look|states|background|color|font|radius|opacity|tint)$/,
  Transform: /^(translate-|rotation|scale|pivot|z$)/,
  State: /^(hidden|disabled|inert)$/,
  Motion: /^(transition|enter|exit|motion)$/,
  Focus: /^(focusable|initial-focus|nav-|swallow-input)/,
  'Popups and dragging': /^(tooltip|context-menu|drag-type|drop-accepts)/,
  Form: /^(write-on|name|required|form|formnovalidate)$/,
  Identity: /^/,
};

/** Of a tag's own properties, these come first, whichever class declares them. */
const LEADING = /^(text|markup|value|checked|items|src|template|direction|command(for)?|name)$/;

export function declarationsOf(tag: string): Declaration[] {
  // Until the page defines a game's widget, it is known to have at least what all widgets do.
  const type = customElements.get(tag) ?? (tag.includes('-') ? HudWidget : undefined);
  return type ? propertiesOf(type) : [];
}

export function declarationOf({ tag }: SceneNode, attribute: string): Declaration | undefined {
  return declarationsOf(tag).find((each) => each.attribute === attribute);
}

/** What all of some elements have, and that an attribute can give. */
function sharedBy(nodes: readonly SceneNode[]): Declaration[] {
  const [first = [], ...others] = [...new Set(nodes.map(({ tag }) => tag))].map(declarationsOf);
  const isIn = (list: Declaration[], { attribute, type }: Declaration): boolean =>
    list.some((each) => each.attribute === attribute && each.type.kind === type.kind);
  return first
    .filter(
      ({ type, attribute }) => type.kind !== 'function' && (attribute !== 'guid' || !nodes[1]),
    )
    .filter((declaration) => others.every((list) => isIn(list, declaration)));
}

/** First what is the tag's own, under `title`, and then what every widget has. */
export function groupsFor(nodes: readonly SceneNode[], title: string): Group[] {
  const rank = ({ attribute }: Declaration): number => (LEADING.test(attribute) ? 0 : 1);
  const all = sharedBy(nodes).sort((a, b) => rank(a) - rank(b));
  const common = new Set(propertiesOf(HudWidget).map(({ attribute }) => attribute));
  const isWidget = all.some(({ attribute }) => attribute === 'anchor');
  const isBuiltIn = nodes.every(({ tag }) => tag.startsWith('hud-'));
  const titleOf = ({ attribute }: Declaration): string | undefined =>
    isWidget && (common.has(attribute) || (isBuiltIn && SHARED.Form!.test(attribute)))
      ? Object.keys(SHARED).find((each) => SHARED[each]!.test(attribute))
      : undefined;
  const isWritten = ({ attribute }: Declaration): boolean =>
    attribute !== 'guid' &&
    nodes.some(
      ({ attributes }) => attributes.has(attribute) || attributes.has(`bind-${attribute}`),
    );
  const usual = ['Position and size', 'Appearance'];
  if (nodes.every(({ parent }) => laysOut(parent))) usual.push('In its stack or grid');

  return [undefined, ...Object.keys(SHARED)].map((shared) => {
    const declarations = all.filter((each) => titleOf(each) === shared);
    const startsOpen = !shared || usual.includes(shared) || declarations.some(isWritten);
    return { title: shared ?? title, declarations, startsOpen };
  });
}
