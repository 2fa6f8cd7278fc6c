import type { NativeEvents } from '../elements/base/native-events.js';
import type { Store } from '../index.js';

/** An add-on's tag is known once the project imports that add-on. Until then it takes anything. */
export type ElementOf<Tag> = Tag extends keyof HTMLElementTagNameMap
  ? HTMLElementTagNameMap[Tag]
  : HTMLElement;

/** The other ways in which a value may be written: as an attribute's text, or a number for text. */
type Spelling<Value> = Value extends number
  ? `${number}` | `${number}px`
  : Value extends boolean
    ? '' | 'true' | 'false'
    : Value extends (...args: never[]) => unknown
      ? never
      : Value extends object
        ? string
        : string extends Value
          ? number
          : never;

/** What takes more than it reads as. */
interface Inputs {
  aspectRatio: number | `${number}` | `${number}${'/' | ' / ' | ':'}${number}`;
  form: string;
  store: Store;
}

/** What markup may give to an element's property. */
export type Written<Element, Name> =
  | (Name extends keyof Inputs
      ? Inputs[Name]
      : Name extends keyof Element
        ? Element[Name] | Spelling<Element[Name]>
        : unknown)
  | null
  | undefined;

/** Each attribute's `bind-` form, which takes `Store:path`. */
export type Bindings<Attributes> = {
  [Name in Exclude<keyof Attributes, 'form' | 'store'> & string as `bind-${Name}`]?:
    string | null | undefined;
};

export type EventNamed<Name> = Name extends keyof NativeEvents
  ? NativeEvents[Name]
  : Name extends keyof HTMLElementEventMap
    ? HTMLElementEventMap[Name]
    : Event;
