import { writeAttribute } from '../../browser/dom.js';
import { parseReference } from '../../core/data/reference.js';
import type { DataSources } from '../../core/data/watch.js';
import { HudError, inContext, quote } from '../../core/errors.js';
import { isObject } from '../../core/support/basics.js';
import { suggest } from '../../core/support/suggest.js';
import type { Task } from '../../core/tree/pipeline.js';
import { type Declaration, parseValue } from '../../core/values/declaration.js';
import { type Layer, PropertyValues } from '../../core/values/property-values.js';
import { booleanType, stringType } from '../../core/values/types.js';
import { motionOf, restChanged } from '../motion/hooks.js';
import { requestScope } from '../scope/scope-provider.js';
import { EMPTY_SCOPE, type Scope } from '../scope/scope.js';
import { Binding, type BindingHost } from './binding.js';
import { INITIAL_VALUE, type PropertyTable } from './declarations.js';
import { ErrorReporter, type ErrorSource } from './error-reporter.js';

/** An element, with the hooks that its core calls. They are protected in the class itself. */
export interface HookedElement extends HTMLElement {
  propertyChanged(name: string, previous: unknown): void;
  scopeChanged(previous: Scope): void;
  /** The value that a field's initialiser gives a property. */
  [INITIAL_VALUE](name: string): unknown;
}

/** The workings of every Hudlit element: its values, its bindings, its scope and its errors. */
export class ElementCore implements BindingHost, ErrorSource {
  readonly values: PropertyValues;
  scope = EMPTY_SCOPE;
  isPresent = false;
  #bindings: Map<string, Binding> | undefined;
  #errors: ErrorReporter | undefined;
  #unsubscribe: (() => void) | undefined;
  #releaseId: (() => void) | undefined;

  constructor(
    readonly element: HookedElement,
    readonly table: PropertyTable,
  ) {
    this.values = new PropertyValues(table.defaults);
  }

  get sources(): DataSources | undefined {
    return this.isPresent ? this.scope : undefined;
  }

  get locale(): string | undefined {
    return undefined;
  }

  /** By the name of their property. */
  get bindings(): ReadonlyMap<string, Binding> | undefined {
    return this.#bindings;
  }

  get sharedErrors(): Set<string> | undefined {
    return this.scope.reported;
  }

  /** A property by its own name or its attribute's. Throws if there is none. */
  declaration(name: string): Declaration {
    const { byName, byAttribute } = this.table;
    const found = byName.get(name) ?? byAttribute.get(name);
    if (found) return found;
    const hint = suggest(name, byAttribute.keys()) || ' See its page in the manual.';
    throw new HudError(
      'unknown-property',
      `<${this.element.localName}> has no property "${name}".${hint}`,
    );
  }

  connect(): void {
    this.isPresent = true;
    this.#errors?.wake();
    if (!requestScope(this.element, this.#onScope)) this.#onScope(EMPTY_SCOPE);
    for (const attribute of this.element.getAttributeNames()) {
      if (attribute.startsWith('bind-'))
        this.attempt(attribute, () => this.declaration(attribute.slice(5)));
    }
  }

  disconnect(): void {
    this.isPresent = false;
    this.#onScope(EMPTY_SCOPE);
  }

  recheck(): void {
    this.scopeChanged(this.scope);
  }

  /** Takes a value from code. */
  assign(declaration: Declaration, input: unknown): void {
    const value = this.#parse(declaration, input);
    if (declaration.reflect) this.#reflect(declaration, value);
    else this.#setAuthored(declaration, value);
    if (declaration.name === 'hidden' && !value) motionOf(this)?.presence.stay();
  }

  attributeChanged(attribute: string, text: string | null): void {
    const { byAttribute } = this.table;
    const declaration = byAttribute.get(attribute);
    if (declaration) {
      // As in HTML, a reflected flag is on whenever it is there.
      const isFlag = declaration.reflect && declaration.type === booleanType;
      this.#setAuthored(
        declaration,
        this.#parse(declaration, isFlag && text !== null ? true : text),
      );
    } else if (attribute === 'id') {
      this.idChanged();
    } else if (attribute.startsWith('bind-') && byAttribute.has(attribute.slice(5))) {
      this.#bind(byAttribute.get(attribute.slice(5))!, text);
    }
  }

  setBound(declaration: Declaration, value: unknown): void {
    if (declaration.reflect) {
      if (value !== undefined || declaration.type === booleanType)
        this.#reflect(declaration, value);
      return;
    }
    const previous = this.values.rest(declaration.name);
    // An object may have been changed in place.
    if (this.values.setBound(declaration.name, value) || isObject(value))
      this.#restChanged(declaration, previous);
  }

  /** Lays a fixed value over a property, without rewriting it. `undefined` lets go. */
  setAnimated(declaration: Declaration, holder: object, value: unknown): void {
    const previous = this.values.current[declaration.name];
    if (this.values.setAnimated(declaration.name, holder, value))
      this.changed(declaration, previous);
  }

  setLayer(declaration: Declaration, layer: Layer, isHeld: boolean): void {
    const previous = this.values.current[declaration.name];
    if (this.values.setLayer(declaration.name, layer, isHeld)) this.changed(declaration, previous);
  }

  /** One of the layers over a property has a new value. */
  layerChanged(declaration: Declaration): void {
    const previous = this.values.current[declaration.name];
    if (this.values.refresh(declaration.name)) this.changed(declaration, previous);
  }

  /** Takes the user's edit, and sends it to the property's store if `writesBack`. */
  edit(name: string, value: unknown, writesBack: boolean): void {
    const declaration = this.declaration(name);
    const binding = this.#bindings?.get(name);
    if (binding) this.setBound(declaration, value);
    else this.#setAuthored(declaration, value);
    // What the user moves follows the hand, with no transition.
    motionOf(this)?.transitions.skip(declaration);
    if (writesBack) binding?.write(value);
  }

  /** Writes to a path inside what a property is bound to. Returns false if it is not bound. */
  editInside(name: string, path: string, value: unknown): boolean {
    const binding = this.#bindings?.get(name);
    binding?.write(value, path);
    return !!binding;
  }

  /** Work for the next update of the stage; outside a stage, for as soon as the script has ended. */
  schedule(task: Task): void {
    const { stage } = this.scope;
    if (stage) stage.pipeline.schedule(task);
    else queueMicrotask(() => task.run());
  }

  /** The element that an id names from here. One that is missing is reported. */
  findElement(id: string, namedBy: string): Element | undefined {
    const { stage, idOwners } = this.scope;
    const found = stage?.ids.find(id, idOwners, this.element);
    if (found || !stage) return found;
    const hint = suggest(id, stage.ids.ids()) || ' Give that id to a Hudlit element in this stage.';
    this.report(
      new HudError('unknown-id', `${namedBy} names the id "${id}", which nothing has.${hint}`),
      `${namedBy} ${id}`,
    );
    return undefined;
  }

  report(error: HudError, key?: string): void {
    (this.#errors ??= new ErrorReporter(this)).report(error, key);
  }

  forgive(key: string): void {
    this.#errors?.forget(key);
  }

  /** Runs code that may throw, such as a user's. What it throws is reported under `context`. */
  attempt<Result>(context: string, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (thrown) {
      this.report(inContext(context, thrown), thrown instanceof HudError ? undefined : context);
      return undefined;
    }
  }

  protected checkLocale(): void {
    this.#bindings?.forEach((binding) => binding.checkLocale());
  }

  protected changed({ name }: Declaration, previous: unknown): void {
    try {
      this.element.propertyChanged(name, previous);
    } catch (thrown) {
      this.report(inContext('propertyChanged()', thrown), 'propertyChanged()');
    }
  }

  protected scopeChanged(previous: Scope): void {
    if (this.#bindings) for (const binding of this.#bindings.values()) binding.refresh();
    this.attempt('scopeChanged()', () => this.element.scopeChanged(previous));
  }

  protected idChanged(): void {
    const { stage, idOwners } = this.scope;
    const { id } = this.element;
    this.#releaseId?.();
    this.#releaseId = id ? stage?.ids.add(id, idOwners, this.element) : undefined;
  }

  readonly #onScope = (served: Scope, unsubscribe?: () => void): void => {
    if (unsubscribe !== this.#unsubscribe) this.#unsubscribe?.();
    this.#unsubscribe = unsubscribe;
    const previous = this.scope;
    this.scope = served;
    if (served.stage !== previous.stage || served.idOwners !== previous.idOwners) this.idChanged();
    this.scopeChanged(previous);
  };

  #parse(declaration: Declaration, input: unknown): unknown {
    const { attribute } = declaration;
    this.forgive(attribute);
    try {
      return parseValue(declaration, input);
    } catch (thrown) {
      this.report(inContext(`${attribute}=${quote(input)}`, thrown), attribute);
      return undefined;
    }
  }

  #setAuthored(declaration: Declaration, value: unknown): void {
    const { name, initial } = declaration;
    const { values } = this;
    const previous = values.rest(name);
    const fallback = (): unknown => (initial ? undefined : this.element[INITIAL_VALUE](name));
    const isSameObject = isObject(value) && !values.isBound(name);
    if (values.setAuthored(name, value ?? fallback()) || isSameObject)
      this.#restChanged(declaration, previous);
  }

  #restChanged(declaration: Declaration, previous: unknown): void {
    restChanged(this, declaration, previous);
    this.changed(declaration, previous);
  }

  #reflect({ attribute }: Declaration, value: unknown): void {
    let text: string | undefined;
    if (value === true) text = '';
    else if (value !== undefined && value !== false) text = stringType.parse(value);
    writeAttribute(this.element, attribute, text);
  }

  #bind(declaration: Declaration, text: string | null): void {
    const { name, attribute } = declaration;
    const bindings = (this.#bindings ??= new Map<string, Binding>());
    bindings.get(name)?.dispose();
    bindings.delete(name);
    const reference = text
      ? this.attempt(`bind-${attribute}=${quote(text)}`, () => parseReference(text))
      : undefined;
    if (!reference) {
      if (!declaration.reflect) this.setBound(declaration, undefined);
      return;
    }
    const binding = new Binding(this, declaration, reference, text!);
    bindings.set(name, binding);
    binding.refresh();
  }
}
