import { HudGrid, HudStack, HudWidget } from '../../index.js';
import { textOf } from '../document/attribute-edits.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { capitalize } from '../support.js';

/** The tags that mean something only inside one of some others. */
const HOLDERS: Readonly<Record<string, readonly string[]>> = {
  'hud-option': ['hud-select'],
  'hud-column': ['hud-list'],
  'hud-tab': ['hud-tabs'],
  'hud-menu-item': ['hud-menu', 'hud-menu-item'],
  'hud-do': ['hud-on'],
  'hud-track': ['hud-clip'],
  'hud-key': ['hud-track'],
};

const PLAIN_GROUPS = ['template', 'div', 'section', 'span', 'form'];

/** Any widget may hold widgets, but these are made for it. */
const CONTAINERS = [
  ...PLAIN_GROUPS,
  ...['hud-scene', 'hud-panel', 'hud-stack', 'hud-grid', 'hud-scroll-view', 'hud-mask-area'],
  ...['hud-tab', 'hud-toggle-group', 'hud-touch-area'],
];

/** A `<template>` in one of these is a row, or a cell of one. */
const ROW_MAKERS = ['hud-list', 'hud-repeat', 'hud-column'];

function isA(tag: string, type: abstract new () => object): boolean {
  const own = customElements.get(tag);
  return own === type || own?.prototype instanceof type;
}

/** A custom tag that the page has not defined is taken for a widget of the game's own. */
export function isWidget(tag: string): boolean {
  return isA(tag, HudWidget) || (tag.includes('-') && !customElements.get(tag));
}

export function isContainer({ tag }: SceneNode): boolean {
  return CONTAINERS.includes(tag);
}

export function isRowTemplate({ tag, parent }: SceneNode): boolean {
  return tag === 'template' && ROW_MAKERS.includes(parent?.tag ?? '');
}

export function isPrefab(node: SceneNode): boolean {
  return node.tag === 'template' && !isRowTemplate(node) && !!attributeOf(node, 'id');
}

export function holdersOf(tag: string): readonly string[] | undefined {
  return HOLDERS[tag];
}

/** Whether a tag makes sense inside an element, or at the top of the file. */
export function canHold(parent: SceneNode | undefined, tag: string): boolean {
  const holders = holdersOf(tag);
  // A repeat's rows join the element round it.
  if (holders && parent?.parent?.tag === 'hud-repeat') return canHold(parent.parent.parent, tag);
  if (holders) return holders.includes(parent?.tag ?? '');
  if (!parent) return true;
  if (parent.tag === 'hud-repeat') return tag === 'template';
  return isWidget(parent.tag) || PLAIN_GROUPS.includes(parent.tag);
}

/** Whether what is put inside an element is placed by a stack or a grid. */
export function laysOut(node: SceneNode | undefined): boolean {
  if (!node) return false;
  if (isWidget(node.tag)) return isA(node.tag, HudStack) || isA(node.tag, HudGrid);
  if (node.tag === 'template' && node.parent?.tag !== 'hud-repeat') return false;
  return laysOut(node.parent);
}

/** `min-width` as "Min width". */
export function captionOf(name: string): string {
  return capitalize(name.replace(/^hud-/, '').replaceAll('-', ' '));
}

/** What sort of thing it is, in a word or two. */
export function kindOf(node: SceneNode): string {
  if (isRowTemplate(node))
    return node.parent!.tag === 'hud-column' ? 'Cell template' : 'Row template';
  return captionOf(node.tag);
}

/** `ui/card.html` as "card". */
export function fileStemOf(url: string): string {
  return url.replace(/[?#].*/, '').replace(/^.*\/|\.\w+$/g, '');
}

/** What a binding reads, without the store and the formats, which would crowd it out. */
function boundName(node: SceneNode): string | undefined {
  const names = ['text', 'markup', 'aria-label', 'items', 'value', 'src'];
  const binding = names.map((name) => attributeOf(node, `bind-${name}`)).find(Boolean);
  return binding && /^(?:[^:(|]*:)?([^(|]*)/.exec(binding)![1];
}

/** What the user knows it by: its id, else its words, its file or its data, else its kind. */
export function nameOf(node: SceneNode): string {
  const names = ['id', 'text', 'markup', 'name', 'template', 'aria-label'];
  const [id, ...others] = names.map((name) => attributeOf(node, name));
  const src = attributeOf(node, 'src') ?? '';
  const picture = src.startsWith('data:') ? '' : (/#(.+)/.exec(src)?.[1] ?? fileStemOf(src));
  const name = [id, textOf(node), ...others, picture, boundName(node)].find((each) => each?.trim());
  return name?.replace(/\s+/g, ' ').slice(0, 60) ?? kindOf(node);
}
