import type { TagAttributes, TagEvents } from './tags.js';
import type { Bindings, ElementOf, EventNamed } from './values.js';

export type { ElementOf };

export type Tag = keyof TagAttributes;

export type Attributes<T extends Tag> = TagAttributes[T] & Bindings<TagAttributes[T]>;

export type Listener<T extends Tag, Name> = (
  event: EventNamed<Name> & { readonly currentTarget: ElementOf<T> },
) => void;

/** A listener for each of a tag's events, named by a prefix and the event's name as it is. */
export type Listeners<T extends Tag, Prefix extends string> = {
  [Name in TagEvents[T] as `${Prefix}${Name}`]?: Listener<T, Name> | null | undefined;
};

/** A tag's own props, over those that a framework gives to any element. */
export type Over<Own, Common> = Own & Omit<Common, keyof Own>;
