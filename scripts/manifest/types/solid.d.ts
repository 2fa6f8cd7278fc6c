import type { JSX } from 'solid-js';
import type { Attributes, ElementOf, Listeners, Over, Tag } from './props.js';

type Elements = {
  [T in Tag]: Over<Attributes<T> & Listeners<T, 'on:'>, JSX.HTMLAttributes<ElementOf<T>>>;
};

declare module 'solid-js' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
