import type { TemplateResult } from 'lit';
import { setAttributes } from '../document/attribute-edits.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import type { FieldOptions } from '../fields/field-options.js';
import { field } from '../fields/field.js';
import type { ClipDraft } from './clip-draft.js';
import { declarationOf } from './clips.js';

export function write(draft: ClipDraft, nodes: SceneNode[], name: string) {
  return (value: string | undefined, gesture?: object): void => {
    const changes = { [name]: value };
    draft.edit(
      `Set ${name}`,
      (file) =>
        file.apply(nodes.flatMap(({ key }) => setAttributes(file, file.node(key)!, changes))),
      { gesture },
    );
  };
}

/** The field of an attribute that some keys, or some tracks, share. */
export function attributeField(
  draft: ClipDraft,
  nodes: SceneNode[],
  name: string,
  options: Partial<FieldOptions> = {},
): TemplateResult {
  const values = new Set(nodes.map((node) => attributeOf(node, name)));
  return field({
    label: `${nodes[0]!.tag === 'hud-key' ? 'Key' : 'Track'} ${name}`,
    type: declarationOf(nodes[0]!.tag, name)?.type,
    value: [...values][0],
    isMixed: values.size > 1,
    onChange: write(draft, nodes, name),
    ...options,
  });
}
