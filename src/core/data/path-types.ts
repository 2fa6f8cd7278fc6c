import type { Store } from './contract.js';

/** What a value holds: for a nested store, its data. */
type Content<Value> = Value extends { get(): infer Data; subscribe: unknown }
  ? Data
  : Value extends Store
    ? unknown
    : Value;

type Callable = (...args: never[]) => unknown;

type Under<Key extends string | number, Value, Depth extends unknown[]> = Value extends Callable
  ? never
  : `${Key}` | `${Key}.${PathsIn<Content<Value>, [...Depth, unknown]>}`;

/** Past six levels any name is taken, so that a type that contains itself has an end. */
type PathsIn<Data, Depth extends unknown[]> = unknown extends Data
  ? string
  : Data extends string
    ? 'length'
    : Data extends object
      ? Depth['length'] extends 6
        ? string
        : Data extends readonly (infer Item)[]
          ? 'length' | Under<number, Item, Depth>
          : [keyof Data] extends [never]
            ? string
            : {
                [Key in keyof Data]-?: Under<Key & (string | number), Data[Key], Depth>;
              }[keyof Data]
      : never;

/** The dotted paths into `Data`. The empty path is the whole of it. */
export type Path<Data> = '' | (PathsIn<Content<Data>, []> & string);

type Child<Data, Key extends string> = Data extends null | undefined
  ? undefined
  : Key extends keyof Data
    ? Data[Key]
    : Key extends `${infer Index extends number}`
      ? Data[Index & keyof Data]
      : unknown;

/** What may be written at a path. */
export type SlotAt<Data, At extends string> = At extends ''
  ? Data
  : At extends `${infer Key}.${infer Rest}`
    ? SlotAt<Child<Content<Data>, Key>, Rest>
    : Child<Content<Data>, At>;

/** What is read at a path. */
export type ValueAt<Data, At extends string> = unknown extends Data
  ? unknown
  : Content<SlotAt<Data, At>>;

/** An item of the array at a path. */
export type ItemAt<Data, At extends string> =
  unknown extends ValueAt<Data, At>
    ? unknown
    : NonNullable<ValueAt<Data, At>> extends readonly (infer Item)[]
      ? Item
      : never;
