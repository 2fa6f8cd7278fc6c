import { html, nothing, type TemplateResult } from 'lit';
import { type AttributeChanges, formatElement } from '../document/attribute-edits.js';
import { move, remove } from '../document/element-edits.js';
import { childrenOf, type SceneNode } from '../document/scene-tree.js';
import { put } from '../hierarchy/add-and-remove.js';
import { placeAfter } from '../hierarchy/places.js';
import { restructure } from '../hierarchy/restructure.js';
import { icon } from '../shell/icon.js';
import { declarationsOf } from './groups.js';
import { iconButton, ICONS, type Inspection, propertyRow } from './rows.js';

/** The rows of some of an element's properties, in the order of `attributes`. */
export function rowsFor(inspection: Inspection, node: SceneNode, attributes: readonly string[]) {
  const declarations = declarationsOf(node.tag);
  return attributes
    .flatMap((name) => declarations.find(({ attribute }) => attribute === name) ?? [])
    .map((declaration) => propertyRow(inspection, [node], declaration));
}

function textButton(label: string, click: () => unknown): TemplateResult {
  return html`<button class="append" @click=${click}>${icon(ICONS.add)}${label}</button>`;
}

/** A button that gives an element a last child. The selection stays. */
export function addButton(
  { session }: Inspection,
  parent: SceneNode,
  noun: string,
  markup: () => string,
): TemplateResult {
  const label = `Add ${noun}`;
  return textButton(label, () =>
    restructure(session, { label, done: `Added the ${noun}.` }, (file) => {
      put(file, { parent: file.node(parent.key) }, [markup()]);
      return [];
    }),
  );
}

export function emptyElement(tag: string, attributes: AttributeChanges): () => string {
  return () => formatElement(tag, attributes);
}

/** One of several children of a kind, such as a column, with buttons to reorder and remove it. */
export function card(
  { session }: Inspection,
  { node, noun, extra }: { node: SceneNode; noun: string; extra?: unknown },
  body: unknown,
): TemplateResult {
  const all = childrenOf(node.parent!, node.tag);
  const index = all.indexOf(node);
  const title = `${noun} ${index + 1}`;
  const [above, below] = [all[index - 1], all[index + 1]];
  const edit = (verb: string, change: Parameters<typeof restructure>[2]) => () =>
    restructure(session, { label: `${verb} ${noun}`, done: `${verb}d ${title}.` }, change);
  const moving = (by: SceneNode) =>
    edit('Move', (file) => {
      const [own, other] = [file.node(node.key)!, file.node(by.key)!];
      const before = { parent: other.parent, before: other };
      move(file, [own], by === above ? before : placeAfter(file, other));
      return [];
    });
  const removing = edit('Remove', (file) => {
    file.apply(remove(file, [file.node(node.key)!]));
    return [];
  });
  return html`<div class="card" role="group" aria-label=${title}>
    <div class="head">
      <span aria-hidden="true">${title}</span>
      ${above ? iconButton(`Move ${title} up`, 'up', moving(above)) : nothing}
      ${below ? iconButton(`Move ${title} down`, 'down', moving(below)) : nothing} ${extra}
      ${iconButton(`Remove ${title}`, 'remove', removing)}
    </div>
    ${body}
  </div>`;
}
