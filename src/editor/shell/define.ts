/** Defines a tag, unless there is no browser or another copy of the editor has done so. */
export function define(tag: string, type: CustomElementConstructor): void {
  if (typeof document !== 'undefined' && !customElements.get(tag)) customElements.define(tag, type);
}
