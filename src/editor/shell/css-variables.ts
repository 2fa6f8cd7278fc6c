import { ref } from 'lit/directives/ref.js';

/** Sets custom properties on an element of a template, without the `style` attribute. */
export function cssVariables(values: Readonly<Record<`--${string}`, string | number>>): unknown {
  return ref((element) => {
    for (const [name, value] of Object.entries(values))
      (element as HTMLElement | undefined)?.style.setProperty(name, String(value));
  });
}
