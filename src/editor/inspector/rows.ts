import { html, nothing, type TemplateResult } from 'lit';
import type { Declaration } from '../../index.js';
import type { AttributeChanges } from '../document/attribute-edits.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { type FieldOptions, refusalOf } from '../fields/field-options.js';
import { type EditorField, field } from '../fields/field.js';
import { ADD, REMOVE, RESET } from '../fields/icons.js';
import { captionOf } from '../hierarchy/kinds.js';
import type { Writes } from '../session/session.js';
import { icon } from '../shell/icon.js';
import type { Workbench } from '../shell/workbench.js';
import type { OpenSkin } from '../styles/open-skin.js';
import type { PickRequest } from './binding-picker.js';
import { declarationOf } from './groups.js';
import { fieldsFor, liveValue, sampleOf, scopeOf } from './sources.js';
import { suggestionsFor } from './suggestions.js';

/** What the parts of the inspector work with. */
export interface Inspection extends Pick<Workbench, 'session' | 'preview' | 'files'> {
  readonly skin: OpenSkin;
  readonly pick: (request: PickRequest) => void;
}

export const ICONS = {
  bind: 'M6.5 9.5l3-3M7.5 4.5l1-1a2.8 2.8 0 0 1 4 4l-1 1M8.5 11.5l-1 1a2.8 2.8 0 0 1-4-4l1-1',
  reset: RESET,
  insert: 'M4.5 5 1.5 8l3 3M11.5 5l3 3-3 3M8 6v4M6 8h4',
  remove: REMOVE,
  add: ADD,
  up: 'M4.5 9.5 8 6l3.5 3.5',
  down: 'M4.5 6.5 8 10l3.5-3.5',
  open: 'M6.5 3.5h6v6M12.5 3.5 4 12',
};

const STEPS: Readonly<Record<string, number>> = { opacity: 0.01, scale: 0.01, radius: 1, gap: 1 };
const CAPTIONS: Readonly<Record<string, string>> = {
  'aria-label': 'Spoken name',
  commandfor: 'Command for',
  formnovalidate: 'No validation',
  maxlength: 'Max length',
  src: 'File',
};

export function iconButton(
  label: string,
  picture: keyof typeof ICONS,
  click: (event: Event) => unknown,
): TemplateResult {
  return html`<button class="quiet ${picture}" aria-label=${label} title=${label} @click=${click}>
    ${icon(ICONS[picture])}
  </button>`;
}

/** A caption, a control and its buttons, on one line. */
export function row(caption: string, control: unknown, buttons: unknown, isSet: boolean) {
  return html`<div class="row ${isSet ? 'set' : ''}">
    <span class="caption" title=${caption} aria-hidden="true">${caption}</span>
    <div class="control">${control}</div>
    ${buttons}
  </div>`;
}

/** The one value that some elements have, or that they differ. */
export function shared(values: readonly (string | undefined)[]) {
  const isMixed = values.some((value) => value !== values[0]);
  return { value: isMixed ? undefined : values[0], isMixed };
}

export function writesOf(nodes: readonly SceneNode[], changes: AttributeChanges): Writes {
  return new Map(nodes.map(({ key }) => [key, changes]));
}

export function captionFor(attribute: string): string {
  return Object.hasOwn(CAPTIONS, attribute) ? CAPTIONS[attribute]! : captionOf(attribute);
}

function spellDefault({ initial }: Declaration): string | undefined {
  const isPlain = ['string', 'number', 'boolean'].includes(typeof initial);
  return isPlain ? String(initial) : undefined;
}

/** The field of a declared property, for one element or several. */
export function optionsFor(
  { session, preview, skin }: Inspection,
  nodes: readonly SceneNode[],
  { attribute, type, affects }: Declaration,
  label = captionFor(attribute),
): FieldOptions {
  const first = nodes[0]!;
  const tags = new Map(nodes.map((node) => [node.tag, node]));
  const declarations = [...tags.values()].map((node) => declarationOf(node, attribute)!);
  const writes = (value: string | undefined) => writesOf(nodes, { [attribute]: value });
  const show = (value: string | undefined): void =>
    value === undefined ? preview.endTrials() : preview.try(writes(value));
  return {
    label,
    type,
    ...shared(nodes.map((node) => session.shownAttribute(node, attribute))),
    placeholder: shared(declarations.map(spellDefault)).value,
    step: Object.hasOwn(STEPS, attribute) ? STEPS[attribute] : undefined,
    isDisabled: session.mode === 'play',
    suggestions: suggestionsFor({ session, preview, skin }, first, attribute),
    resolveColor: (value) =>
      value.startsWith('$') ? scopeOf(preview, first)?.skin.token(value.slice(1)) : undefined,
    onTry: affects === 'none' ? undefined : show,
    onChange(value, gesture) {
      const refusal = declarations.map((each) => refusalOf(each.type, value)).find(Boolean);
      if (refusal) throw new Error(refusal);
      const verb = value === undefined ? 'Reset' : 'Set';
      if (!session.write(`${verb} ${attribute}`, writes(value), { gesture }))
        throw new Error(session.notice);
    },
  };
}

function fieldBeside({ currentTarget }: Event): EditorField {
  return (currentTarget as Element).closest('.row')!.querySelector('hud-editor-field')!;
}

function sourcesFor({ session, preview }: Inspection, nodes: readonly SceneNode[]) {
  const fields = fieldsFor(preview, session.scene.tree, nodes[0]!);
  return { fields, formats: scopeOf(preview, nodes[0]!)?.formats };
}

/** Puts `<Store:path>` where the caret was. */
function insertButton(inspection: Inspection, nodes: readonly SceneNode[]): TemplateResult {
  return iconButton('Insert a field in Markup', 'insert', (event) => {
    const control = fieldBeside(event);
    const { value, selectionStart, selectionEnd } = control.textBox!;
    const hasCaret = selectionStart === selectionEnd && !!selectionStart;
    const at = hasCaret ? selectionStart : value.length;
    const onPick = (binding: string): void => {
      // Markup needs the colon even for a whole store.
      const tag = `<${binding.replace(/^[^:|]+(?=\||$)/, '$&:')}>`;
      const markup = value.slice(0, at) + tag + value.slice(at);
      inspection.session.write('Insert field', writesOf(nodes, { markup }));
    };
    const request = { title: 'Insert a field', verb: 'Insert', written: '', canNegate: false };
    inspection.pick({ ...request, ...sourcesFor(inspection, nodes), onPick });
  });
}

/** A declared property: its field, its binding, and the way back to its default. */
export function propertyRow(
  inspection: Inspection,
  nodes: readonly SceneNode[],
  declaration: Declaration,
): TemplateResult {
  const { session, preview } = inspection;
  const { attribute } = declaration;
  const options = optionsFor(inspection, nodes, declaration);
  const { label } = options;
  const name = `bind-${attribute}`;
  const binding = shared(nodes.map((node) => attributeOf(node, name)));
  const isBound = binding.isMixed || binding.value !== undefined;
  const isWritten = !!options.isMixed || options.value !== undefined;

  const bind = (): void =>
    inspection.pick({
      title: `Bind ${label}`,
      verb: 'Bind',
      written: binding.value ?? '',
      canNegate: true,
      ...sourcesFor(inspection, nodes),
      onPick: (picked) => session.write(`Bind ${attribute}`, writesOf(nodes, { [name]: picked })),
    });
  const clearing = (verb: string, cleared: string) => (event: Event) => {
    // The button is about to go.
    fieldBeside(event).focus();
    session.write(`${verb} ${attribute}`, writesOf(nodes, { [cleared]: undefined }));
  };
  const chip = (): TemplateResult =>
    html`<div class="binding">
      <button title="Change the binding" @click=${bind}>
        <span>${binding.value ?? 'Mixed'}</span>
        <span class="sample">${sampleOf(liveValue(preview, nodes[0]!, attribute))}</span>
      </button>
      ${iconButton(`Unbind ${label}`, 'remove', clearing('Unbind', name))}
    </div>`;
  const control = html`${field(options)}
  ${attribute === 'markup' ? insertButton(inspection, nodes) : nothing}`;
  const buttons = html`${iconButton(`Bind ${label}`, 'bind', bind)}
  ${isWritten ? iconButton(`Reset ${label}`, 'reset', clearing('Reset', attribute)) : nothing}
  ${isBound ? chip() : nothing}`;
  return row(label, control, buttons, isWritten || isBound);
}
