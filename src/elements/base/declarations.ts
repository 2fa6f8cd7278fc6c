import { writeAttribute } from '../../browser/dom.js';
import {
  type Declaration,
  declare,
  type HudPropertyOptions,
} from '../../core/values/declaration.js';
import type { PropertyValues } from '../../core/values/property-values.js';

/** The keys under which an element keeps its workings, out of the way of a subclass's names. */
export const CORE: unique symbol = Symbol('hudlit');
export const CREATE_CORE: unique symbol = Symbol();
export const INITIAL_VALUE: unique symbol = Symbol();

/** What the accessors need of an element. */
interface Accessible extends HTMLElement {
  readonly [CORE]: {
    readonly values: PropertyValues;
    assign(declaration: Declaration, input: unknown): void;
  };
}

export interface DeclaringClass {
  readonly prototype: object;
  readonly hudProperties?: Readonly<Record<string, HudPropertyOptions>>;
}

/** The properties of a class, its own and those that it inherits. */
export interface PropertyTable {
  readonly byName: ReadonlyMap<string, Declaration>;
  readonly byAttribute: ReadonlyMap<string, Declaration>;
  readonly defaults: Record<string, unknown>;
}

const ownDeclarations = new WeakMap<object, Declaration[]>();
/** A standard decorator is not given its class, only the metadata that the class will have. */
const awaitingClass = new WeakMap<object, [string, HudPropertyOptions][]>();
const tables = new WeakMap<object, PropertyTable>();

/** The property that mirrors `bind-NAME`. */
function bindingProperty(name: string): string {
  return `bind${name.charAt(0).toUpperCase()}${name.slice(1)}`;
}

function addProperty(prototype: object, name: string, options: HudPropertyOptions): void {
  const declaration = declare(name, options);
  const binding = `bind-${declaration.attribute}`;
  ownDeclarations.set(prototype, [...(ownDeclarations.get(prototype) ?? []), declaration]);
  Object.defineProperty(prototype, name, {
    configurable: true,
    enumerable: true,
    get(this: Accessible): unknown {
      const value = this[CORE].values.rest(name);
      return options.read ? options.read(value, this) : value;
    },
    set(this: Accessible, input: unknown): void {
      this[CORE].assign(declaration, input);
    },
  });
  Object.defineProperty(prototype, bindingProperty(name), {
    configurable: true,
    get(this: Accessible): string | null {
      return this.getAttribute(binding);
    },
    set(this: Accessible, reference: string | null | undefined): void {
      writeAttribute(this, binding, reference ?? undefined);
    },
  });
}

export type HudPropertyDecorator = {
  (prototype: object, name: string): void;
  (value: unknown, context: ClassAccessorDecoratorContext | ClassFieldDecoratorContext): void;
};

/**
 * Declares a property. It gets an attribute and a `bind-` attribute, is parsed and blended by its
 * type, and marks stale only what it affects.
 */
export function hudProperty(options: HudPropertyOptions = {}): HudPropertyDecorator {
  return (target: unknown, key: string | DecoratorContext): void => {
    if (typeof key === 'string') {
      addProperty(target as object, key, options);
      return;
    }
    const name = String(key.name);
    const { metadata = {} } = key as { metadata?: object };
    awaitingClass.set(metadata, [...(awaitingClass.get(metadata) ?? []), [name, options]]);
    if (key.kind !== 'accessor') return;
    const { get } = target as { get: (this: object) => unknown };
    // It becomes a plain field, to be adopted like one: no hook may run while the class constructs.
    key.addInitializer(function (this: unknown) {
      const value = get.call(this as object);
      const field = { value, configurable: true, enumerable: true, writable: true };
      Object.defineProperty(this, name, field);
    });
  };
}

function declareStatic(type: DeclaringClass): void {
  const own = (key: PropertyKey): object | undefined =>
    Object.getOwnPropertyDescriptor(type, key) && (Reflect.get(type, key) as object);
  const metadata = own((Symbol as { metadata?: symbol }).metadata ?? Symbol.for('Symbol.metadata'));
  const written = Object.entries(own('hudProperties') ?? {}) as [string, HudPropertyOptions][];
  const decorated = (metadata && awaitingClass.get(metadata)) ?? [];
  for (const [name, options] of [...written, ...decorated])
    addProperty(type.prototype, name, options);
}

export function propertyTable(type: DeclaringClass): PropertyTable {
  const known = tables.get(type);
  if (known) return known;
  const parent = Object.getPrototypeOf(type) as DeclaringClass;
  const inherited = 'hudProperties' in parent ? propertyTable(parent).byName.values() : [];
  declareStatic(type);
  const all = [...inherited, ...(ownDeclarations.get(type.prototype) ?? [])];
  const table = {
    byName: new Map(all.map((declaration) => [declaration.name, declaration])),
    byAttribute: new Map(all.map((declaration) => [declaration.attribute, declaration])),
    defaults: Object.fromEntries(all.map(({ name, initial }) => [name, initial])),
  };
  tables.set(type, table);
  return table;
}

/** What a tag's class declares, and what it inherits. A class that is not Hudlit's has nothing. */
export function propertiesOf(type: CustomElementConstructor): Declaration[] {
  if (!('hudProperties' in type)) return [];
  return [...propertyTable(type as DeclaringClass).byName.values()];
}
