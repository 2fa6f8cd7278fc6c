import {
  anchorType,
  booleanType,
  colorType,
  fontType,
  jsonType,
  lengthType,
  numberType,
  type PropertyType,
  stringType,
} from './types.js';

/**
 * What a change to a property makes stale.
 *
 * - `paint`: what the widget draws.
 * - `layout`: the size of its content, and what it draws.
 * - `place`: where its parent puts it. It is painted again only if its size changes.
 * - `transform`: its matrix, opacity or tint, and its descendants'. Nothing is painted again.
 * - `style`: its look, and what its descendants inherit.
 * - `order`: its place in the draw order.
 */
export type Affects = 'paint' | 'layout' | 'place' | 'transform' | 'style' | 'order' | 'none';

const NAMED_TYPES = {
  number: numberType,
  string: stringType,
  boolean: booleanType,
  color: colorType,
  length: lengthType,
  anchor: anchorType,
  font: fontType,
  object: jsonType,
  array: jsonType,
};

type LitType =
  NumberConstructor | StringConstructor | BooleanConstructor | ObjectConstructor | ArrayConstructor;

export interface HudPropertyOptions {
  /** A type by name, by Lit's spelling (`Number`), or one of your own. Text by default. */
  readonly type?: keyof typeof NAMED_TYPES | LitType | PropertyType;
  /** `paint` by default. */
  readonly affects?: Affects;
  /** The value while nothing else gives one. A field's initialiser does the same. */
  readonly initial?: unknown;
  /** Whether setting or binding the property writes its attribute, as `disabled` does. */
  readonly reflect?: boolean;
  /** @internal Adjusts what the property reads as, such as a value that other properties limit. */
  readonly read?: (value: unknown, element: unknown) => unknown;
}

/** All that is known of a property. Attributes, bindings and animation read this alone. */
export interface Declaration {
  readonly name: string;
  readonly attribute: string;
  readonly type: PropertyType;
  readonly affects: Affects;
  readonly initial: unknown;
  readonly reflect: boolean;
}

function resolveType(property: string, type: HudPropertyOptions['type'] = 'string'): PropertyType {
  if (typeof type === 'object') return type;
  const name = typeof type === 'string' ? type : type.name.toLowerCase();
  if (Object.hasOwn(NAMED_TYPES, name)) return NAMED_TYPES[name as keyof typeof NAMED_TYPES];
  const known = Object.keys(NAMED_TYPES).join(', ');
  throw new TypeError(`The property "${property}" has the unknown type "${name}". Use ${known}.`);
}

export function declare(name: string, options: HudPropertyOptions): Declaration {
  const type = resolveType(name, options.type);
  return {
    name,
    attribute: name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    type,
    affects: options.affects ?? 'paint',
    initial: options.initial ?? (type === booleanType ? false : undefined),
    reflect: options.reflect ?? false,
  };
}

/** Parses a value for a property. `undefined` means unset: nothing, or a blank that is not text. */
export function parseValue({ type }: Declaration, input: unknown): unknown {
  if (input === null || input === undefined) return undefined;
  if (input === '' && type !== stringType && !type.takesBlank) return undefined;
  return type.parse(input);
}
