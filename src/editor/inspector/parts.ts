import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { type AttributeChanges, formatElement, textOf } from '../document/attribute-edits.js';
import { attributeOf, childrenOf, type SceneNode } from '../document/scene-tree.js';
import { spell } from '../geometry/lengths.js';
import { measure } from '../geometry/placed.js';
import { IdScopes } from '../hierarchy/id-scopes.js';
import { captionOf } from '../hierarchy/kinds.js';
import { indented } from '../palette/add-entry.js';
import { spellBinding } from './binding.js';
import { addButton, card, rowsFor } from './cards.js';
import { iconButton, type Inspection } from './rows.js';
import { firstItemOf, pathsIn } from './sources.js';
import { contentRow, isOutranked } from './written-rows.js';

/** The children that a widget is made of, and the properties of theirs that matter most. */
const PARTS: Readonly<Record<string, { tag: string; attributes: readonly string[] }>> = {
  'hud-list': {
    tag: 'hud-column',
    attributes: ['text', 'field', 'format', 'width', 'text-align', 'sortable'],
  },
  'hud-select': { tag: 'hud-option', attributes: ['text', 'value'] },
  'hud-tabs': { tag: 'hud-tab', attributes: ['text', 'value'] },
  'hud-menu': { tag: 'hud-menu-item', attributes: ['text', 'command', 'commandfor'] },
};

/** The heading of a widget's parts, if it has any. */
export function partsTitle({ tag }: SceneNode): string | undefined {
  if (tag === 'hud-list') return 'Rows and columns';
  if (tag === 'hud-repeat') return 'Rows';
  if (tag === 'hud-column') return 'Cells';
  if (tag === 'hud-instance') return 'Prefab';
  return Object.hasOwn(PARTS, tag) ? `${captionOf(PARTS[tag]!.tag)}s` : undefined;
}

function itemFields({ preview }: Inspection, node: SceneNode): string[] {
  const item = firstItemOf(preview, node);
  return item ? pathsIn(item) : [];
}

/** A new column shows the first field that no other does. */
function newPart(inspection: Inspection, node: SceneNode, tag: string): AttributeChanges {
  const others = childrenOf(node, tag);
  const shown = others.map((other) => attributeOf(other, 'field'));
  const fields = tag === 'hud-column' ? itemFields(inspection, node) : [];
  const field = fields.find((each) => !shown.includes(each));
  return { field, text: field ? captionOf(field) : `${captionOf(tag)} ${others.length + 1}` };
}

function editButton({ session }: Inspection, label: string, template: SceneNode): TemplateResult {
  const { key } = template.children[0] ?? template;
  return html`<button class="append" @click=${() => session.select([key])}>${label}</button>`;
}

/** Shows it as large as this instance, where it would otherwise be stretched over the screen. */
async function openPrefab(
  { session, preview, files }: Inspection,
  instance: SceneNode,
  url: string,
): Promise<void> {
  const { file } = session;
  const { width, height } = measure(preview.elementOf(instance.key))?.bounds ?? {};
  await files.opener.openUrl('scene', url);
  if (session.file !== file && width && height)
    preview.instanceSize = { width: spell(width), height: spell(height) };
}

/** As in a page, an instance's file outranks its template. */
function prefabButton(inspection: Inspection, instance: SceneNode): TemplateResult {
  const { session } = inspection;
  const src = attributeOf(instance, 'src');
  const url = src && URL.parse(src, session.file.url ?? document.baseURI);
  if (url) {
    const open = () => openPrefab(inspection, instance, url.href);
    return html`<button class="append" ?disabled=${session.isLocked} @click=${open}>
      Open prefab
    </button>`;
  }
  const prefab = new IdScopes(session.scene.tree).templateOf(instance);
  if (prefab) return editButton(inspection, 'Edit prefab', prefab);
  return html`<p class="hint">Its template is not in this file.</p>`;
}

/** Leads to the template of a row, a cell or a prefab, or makes one. */
function templateButton(inspection: Inspection, node: SceneNode): unknown {
  const { scene } = inspection.session;
  if (node.tag === 'hud-instance') return prefabButton(inspection, node);
  const isRow = node.tag === 'hud-repeat' || node.tag === 'hud-list';
  // Columns outrank a row's template.
  if ((!isRow && node.tag !== 'hud-column') || childrenOf(node, 'hud-column').length > 0)
    return nothing;
  const noun = isRow ? 'row template' : 'cell template';
  const [template] = childrenOf(node, 'template');
  if (template) return editButton(inspection, `Edit ${noun}`, template);
  return addButton(inspection, node, noun, () => {
    const field = attributeOf(node, 'field') ?? itemFields(inspection, node)[0];
    const address = field ? `Item:${field}` : 'Item';
    const formats = attributeOf(node, 'format') ?? '';
    const label = formatElement('hud-label', {
      ...(node.tag === 'hud-list' && { anchor: 'left', x: '12' }),
      'bind-text': spellBinding({ isNegated: false, address, formats }),
    });
    return formatElement('template', {}, indented(scene, ['', `\t${label}`, '']));
  });
}

/** Words between a part's tags are edited where they are, unless an attribute outranks them. */
function rowsOfPart(inspection: Inspection, part: SceneNode, attributes: readonly string[]) {
  if (textOf(part) === '' || isOutranked(part)) return rowsFor(inspection, part, attributes);
  const others = attributes.filter((name) => name !== 'text');
  return html`${contentRow(inspection, [part])}${rowsFor(inspection, part, others)}`;
}

/** A list's template and columns, a select's options, and the like. */
export function partsOf(inspection: Inspection, node: SceneNode): TemplateResult {
  const part = PARTS[node.tag];
  if (!part) return html`${templateButton(inspection, node)}`;
  const noun = captionOf(part.tag);
  const renderPart = (child: SceneNode): TemplateResult => {
    const select = (): void => inspection.session.select([child.key]);
    const extra = iconButton('Show all its properties', 'open', select);
    const rows = rowsOfPart(inspection, child, part.attributes);
    return card(inspection, { node: child, noun, extra }, rows);
  };
  const markup = (): string => formatElement(part.tag, newPart(inspection, node, part.tag));
  return html`${repeat(childrenOf(node, part.tag), ({ key }) => key, renderPart)}
  ${templateButton(inspection, node)} ${addButton(inspection, node, noun.toLowerCase(), markup)}`;
}
