import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Attributes, ElementOf, Listeners, Over, Tag } from './props.js';

type Elements = {
  [T in Tag]: Over<
    Attributes<T> & Listeners<T, 'on'>,
    DetailedHTMLProps<HTMLAttributes<ElementOf<T>>, ElementOf<T>>
  >;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
