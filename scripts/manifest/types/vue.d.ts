import type { HTMLAttributes, PublicProps } from 'vue';
import type { Attributes, ElementOf, Listener, Over, Tag } from './props.js';
import type { TagEvents } from './tags.js';

/** Vue's checker looks a name up in camel case, however the template spells it. */
type Camel<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<Camel<Rest>>}`
  : Name & string;
type PropName<Name> = Name extends `aria-${string}` ? Name : Camel<Name>;

/** What `v-model` needs. Vue takes `type="checkbox"` as its cue to use `checked`. */
type ModelProps<T extends Tag> = {
  modelValue?: unknown;
  'onUpdate:modelValue'?: (value: never) => void;
} & (T extends 'hud-toggle' ? { type?: 'checkbox' } : unknown);

type OwnProps<T extends Tag> = {
  [Name in keyof Attributes<T> as PropName<Name>]: Attributes<T>[Name];
} & {
  [Name in TagEvents[T] as Camel<`on-${Name}`>]?: Listener<T, Name>;
} & ModelProps<T>;

type Elements = {
  [T in Tag]: new () => ElementOf<T> & { $props: Over<OwnProps<T>, HTMLAttributes & PublicProps> };
};

declare module 'vue' {
  interface GlobalComponents extends Elements {}
  /** Vue leaves it out, having slots of its own. */
  interface HTMLAttributes {
    slot?: string | undefined;
  }
}
