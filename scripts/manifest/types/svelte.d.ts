import type { HTMLAttributes } from 'svelte/elements';
import type { Attributes, ElementOf, Listeners, Over, Tag } from './props.js';

type Elements = {
  [T in Tag]: Over<
    Attributes<T> & Listeners<T, 'on'> & Listeners<T, 'on:'>,
    HTMLAttributes<ElementOf<T>>
  >;
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Elements {}
}
