import { html, type TemplateResult } from 'lit';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';

interface RenameHost {
  /** Returns whether the id was accepted. */
  commit(id: string): boolean;
  close(byKey: boolean): void;
}

/** The box in which an element's new id is typed. Enter keeps it open if the id is refused. */
export function renameBox(node: SceneNode, host: RenameHost): TemplateResult {
  const commit = ({ target }: Event): boolean => {
    const input = target as HTMLInputElement;
    const isDone = host.commit(input.value);
    input.ariaInvalid = String(!isDone);
    return isDone;
  };
  const pressKey = (event: KeyboardEvent): void => {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape' || commit(event)) host.close(true);
  };
  const leave = (event: Event): void => {
    commit(event);
    host.close(false);
  };
  return html`<input
    aria-label="New id"
    spellcheck="false"
    .value=${attributeOf(node, 'id') ?? ''}
    @keydown=${pressKey}
    @blur=${leave}
  />`;
}
