import type { HTMLAttributes } from 'preact';
import type { Attributes, ElementOf, Listeners, Over, Tag } from './props.js';

type Elements = {
  [T in Tag]: Over<Attributes<T> & Listeners<T, 'on'>, HTMLAttributes<ElementOf<T>>>;
};

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
