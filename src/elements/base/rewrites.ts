/** For the few elements whose attributes change on stage: what the markup said of those. */
export const markupValues = new WeakMap<Element, Map<string, string | null>>();

/** Remembers an attribute's first value, by which saved state tells a change from the markup. */
export function noteRewrite(element: Element, attribute: string, old: string | null): void {
  const values = markupValues.get(element) ?? new Map<string, string | null>();
  if (!values.has(attribute)) markupValues.set(element, values.set(attribute, old));
}
