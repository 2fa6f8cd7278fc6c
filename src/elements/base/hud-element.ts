import { css, type CSSResultGroup, LitElement } from 'lit';
import type { Store } from '../../core/data/store.js';
import type { Lookup } from '../../core/data/watch.js';
import type { HudPropertyOptions } from '../../core/values/declaration.js';
import type { Scope } from '../scope/scope.js';
import {
  CORE,
  CREATE_CORE,
  type DeclaringClass,
  INITIAL_VALUE,
  type PropertyTable,
  propertyTable,
} from './declarations.js';
import { ElementCore, type HookedElement } from './element-core.js';
import type { Listening } from './native-events.js';
import { originsOf } from './origin.js';
import { noteRewrite } from './rewrites.js';
import { isInTemplate } from './templates.js';

type ElementClass = DeclaringClass & (new () => HudElement);

/** For each class, an instance that nobody has touched, which shows what its fields start as. */
const specimens = new WeakMap<object, HudElement | undefined>();

/** The browser's own setters do not count: a subclass may use `slot` or `title` for a field. */
function hasSetter(prototype: object, name: string): boolean {
  if (prototype === LitElement.prototype) return false;
  const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
  if (descriptor) return !!descriptor.set;
  return hasSetter(Object.getPrototypeOf(prototype) as object, name);
}

/** What all of Hudlit's tags share: declared properties, bindings, a scope and `hud-error`. */
export abstract class HudElement extends LitElement {
  /** Declares properties without decorators: `{ speed: { type: Number, affects: 'paint' } }`. */
  static hudProperties: Readonly<Record<string, HudPropertyOptions>> = {};

  static override styles: CSSResultGroup = css`
    :host {
      display: none !important;
    }
  `;

  static override get observedAttributes(): string[] {
    const attributes = [...propertyTable(this).byAttribute.keys()];
    const bindings = attributes.map((attribute) => `bind-${attribute}`);
    return [...super.observedAttributes, 'id', ...attributes, ...bindings];
  }

  /** @ignore */
  declare addEventListener: Listening<'addEventListener'>;
  /** @ignore */
  declare removeEventListener: Listening<'removeEventListener'>;

  /** @internal */
  readonly [CORE]: ElementCore;
  /** Properties that were set before the upgrade. They outrank attributes, which arrive after it. */
  #early: [string, unknown][] | undefined;
  #hasAdoptedFields = false;

  constructor() {
    super();
    const table = propertyTable(this.constructor);
    this[CORE] = this[CREATE_CORE](table);
    const early = this.#takeOwnProperties();
    if (early.length === 0) return;
    // A subclass's fields do not exist yet, so its hooks cannot run.
    this.#early = early;
    queueMicrotask(() => this.#applyEarly());
  }

  /** The stores in reach. `stores.get(name)` is the nearest of that name. */
  get stores(): Lookup<Store> {
    return this[CORE].scope.stores;
  }

  /** What its URLs are relative to: the file that it came from, else the page. */
  override get baseURI(): string {
    return originsOf(this)[0]?.base ?? super.baseURI;
  }

  /** The value in effect, animation included. The name may be the property's or the attribute's. */
  current<Name extends keyof this & string>(name: Name): this[Name];
  current(name: string): unknown;
  current(name: string): unknown {
    const core = this[CORE];
    return core.values.current[core.declaration(name).name];
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (!this.#hasAdoptedFields) this.#adoptFields();
    super.attributeChangedCallback(name, old, text);
    if (this[CORE].isPresent) noteRewrite(this, name, old);
    this[CORE].attributeChanged(name, text);
  }

  /**
   * @internal It also unsets a property that was assigned. For `undefined`, Vue assigns 0 to a
   * number, and relies on this to bring the default back.
   */
  override removeAttribute(name: string): void {
    const core = this[CORE];
    const declaration = core.table.byAttribute.get(name) ?? core.table.byName.get(name);
    if (declaration?.reflect === false && !this.hasAttribute(name)) core.assign(declaration, null);
    super.removeAttribute(name);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptFields();
    this.#applyEarly();
    // It may have been removed again before this callback could run. And React and Vue put the
    // content of a template among its children, where it is only a pattern.
    if (!this.isConnected || isInTemplate(this)) return;
    this[CORE].connect();
    if (this.#usesLitUpdates) this.#updateInNextFrame();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this[CORE].disconnect();
  }

  /** @internal */
  protected [CREATE_CORE](table: PropertyTable): ElementCore {
    return new ElementCore(this as unknown as HookedElement, table);
  }

  /** A declared property's value in effect has changed. */
  protected propertyChanged(name: string, previous: unknown): void {
    // Lit's own update is costly, so only a class that uses it hears of the change that way.
    if (!this.#usesLitUpdates) return;
    LitElement.prototype.requestUpdate.call(this, name, previous);
    this.#updateInNextFrame();
  }

  /** The stores or the skin have changed, or the element has entered or left the document. */
  protected scopeChanged(previous: Scope): void;
  protected scopeChanged(): void {
    return;
  }

  /** @internal */
  protected [INITIAL_VALUE](name: string): unknown {
    const type = this.constructor as ElementClass;
    if (!specimens.has(type)) {
      specimens.set(type, undefined);
      const specimen = new type();
      specimen.#adoptFields();
      specimens.set(type, specimen);
    }
    const values = specimens.get(type)?.[CORE].values;
    return values?.isSet(name) ? values.rest(name) : undefined;
  }

  get #usesLitUpdates(): boolean {
    const { render, updated, willUpdate } = this as unknown as Record<string, unknown>;
    const plain = LitElement.prototype as unknown as Record<string, unknown>;
    return render !== plain.render || updated !== plain.updated || willUpdate !== plain.willUpdate;
  }

  /** Left to itself, Lit would render only after a `tick` that ought to show the result. */
  #updateInNextFrame(): void {
    const core = this[CORE];
    const run = (): void => core.attempt('its update', () => this.performUpdate());
    if (this.isUpdatePending) core.scope.stage?.pipeline.schedule({ run });
  }

  /** Removes the own properties that hide one of the class's accessors, and returns them. */
  #takeOwnProperties(): [string, unknown][] {
    const prototype = Object.getPrototypeOf(this) as object;
    return Object.keys(this)
      .filter((name) => name in prototype && hasSetter(prototype, name))
      .map((name) => {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        return [name, value];
      });
  }

  /** In plain JavaScript, a class field hides the accessor that was declared for it. */
  #adoptFields(): void {
    if (this.#hasAdoptedFields) return;
    this.#hasAdoptedFields = true;
    for (const [name, value] of this.#takeOwnProperties()) Reflect.set(this, name, value);
  }

  #applyEarly(): void {
    const early = this.#early;
    this.#early = undefined;
    if (!early) return;
    this.#adoptFields();
    for (const [name, value] of early) Reflect.set(this, name, value);
  }
}
