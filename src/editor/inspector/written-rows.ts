import type { TemplateResult } from 'lit';
import { setText, textOf } from '../document/attribute-edits.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { field } from '../fields/field.js';
import { refusalOfBinding } from './binding.js';
import { declarationOf, declarationsOf } from './groups.js';
import { iconButton, type Inspection, row, shared, writesOf } from './rows.js';

/** Whether words between an element's tags would show, or are there already. */
export function takesContent(node: SceneNode): boolean {
  return textOf(node) !== '' || !!declarationOf(node, 'max-lines');
}

/** Whether an attribute shows in place of the words between the tags. */
export function isOutranked({ attributes }: SceneNode): boolean {
  return ['text', 'markup', 'bind-text', 'bind-markup'].some((name) => attributes.has(name));
}

/** The words between the tags. */
export function contentRow({ session }: Inspection, nodes: readonly SceneNode[]): TemplateResult {
  const text = shared(nodes.map((node) => textOf(node) || undefined));
  const onChange = (value = ''): void => {
    const { file } = session;
    const present = nodes.flatMap(({ key }) => file.node(key) ?? []);
    const change = () => file.apply(present.flatMap((node) => setText(file, node, value.trim())));
    if (!session.edit('Set content', change)) throw new Error(session.notice);
  };
  const control = field({
    label: 'Content',
    ...text,
    placeholder: nodes.every(isOutranked) ? 'not shown' : undefined,
    isDisabled: session.isLocked,
    onChange,
  });
  return row('Content', control, undefined, text.isMixed || text.value !== undefined);
}

/** The attributes that no declaration accounts for, such as `role`, `slot` and `data-*`. */
export function otherAttributes(nodes: readonly SceneNode[]): string[] {
  const isOther = (node: SceneNode, name: string): boolean =>
    name !== 'id' &&
    !declarationsOf(node.tag).some(
      ({ attribute, type }) => name.replace(/^bind-/, '') === attribute && type.kind !== 'function',
    );
  const seen = new Map(
    nodes.flatMap((node) =>
      [...node.attributes.keys()].map((name) => [`${node.tag} ${name}`, { node, name }] as const),
    ),
  );
  const others = [...seen.values()].filter(({ node, name }) => isOther(node, name));
  return [...new Set(others.map(({ name }) => name))];
}

function checkValue(name: string, value: string): void {
  const refusal = name.startsWith('bind-') && refusalOfBinding(value);
  if (refusal) throw new Error(refusal);
}

export function attributeRow(
  { session }: Inspection,
  nodes: readonly SceneNode[],
  name: string,
): TemplateResult {
  const write = (value: string | undefined): boolean =>
    session.write(`Set ${name}`, writesOf(nodes, { [name]: value }));
  const control = field({
    label: name,
    ...shared(nodes.map((node) => attributeOf(node, name))),
    isDisabled: session.isLocked,
    onChange(value = '') {
      checkValue(name, value);
      if (!write(value)) throw new Error(session.notice);
    },
  });
  return row(
    name,
    control,
    iconButton(`Remove ${name}`, 'remove', () => write(undefined)),
    true,
  );
}

/** Takes `name`, or `name=value`. */
export function newAttributeRow(
  { session }: Inspection,
  nodes: readonly SceneNode[],
): TemplateResult {
  const onChange = (text?: string): void => {
    if (text === undefined) return;
    const [, written, , value = ''] =
      /^\s*([a-z][\w-]*)\s*(?:=\s*(["']?)(.*)\2)?\s*$/is.exec(text) ?? [];
    const name = written?.toLowerCase();
    if (!name) throw new Error('Expected a name and a value, such as role=status.');
    if (name === 'id' || nodes.some((node) => declarationOf(node, name)))
      throw new Error(`"${name}" has a field of its own. Search for it above.`);
    if (
      name === 'style' ||
      name === 'is' ||
      (name.startsWith('on') && name in HTMLElement.prototype)
    )
      throw new Error(`A scene's file cannot have "${name}": a page would drop it.`);
    checkValue(name, value);
    if (!session.write(`Set ${name}`, writesOf(nodes, { [name]: value })))
      throw new Error(session.notice);
  };
  const control = field({
    label: 'New attribute',
    value: undefined,
    placeholder: 'name=value',
    isDisabled: session.isLocked,
    onChange,
  });
  return row('Add', control, undefined, false);
}
