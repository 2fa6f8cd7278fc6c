import type { Reader } from '../../core/data/contract.js';
import { joinPath } from '../../core/data/path.js';
import type { Reference } from '../../core/data/reference.js';
import { type DataSources, readReference, Watch, writeReference } from '../../core/data/watch.js';
import { type HudError, inContext, quote } from '../../core/errors.js';
import { isShown } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Task } from '../../core/tree/pipeline.js';
import { type Declaration, parseValue } from '../../core/values/declaration.js';
import { booleanType } from '../../core/values/types.js';
import type { Scope } from '../scope/scope.js';

export interface BindingHost {
  readonly scope: Scope;
  /** Present if the element is a widget. */
  readonly node?: WidgetNode;
  /** Absent while the element is out of the document. */
  readonly sources: DataSources | undefined;
  readonly locale: string | undefined;
  schedule(task: Task): void;
  setBound(declaration: Declaration, value: unknown): void;
  report(error: HudError, key?: string): void;
  forgive(key: string): void;
}

/** Keeps one property equal to a value in a store. However often that changes, it reads once a frame. */
export class Binding implements Task, Reader {
  /** What it last read, before that was made into the property's type. */
  found: unknown;
  readonly #watch: Watch;
  readonly #key: string;
  #locale: string | undefined;
  #isDisposed = false;

  constructor(
    private readonly host: BindingHost,
    private readonly declaration: Declaration,
    private readonly reference: Reference,
    written: string,
  ) {
    this.#watch = new Watch(reference, () => host.schedule(this), this);
    this.#key = `bind-${declaration.attribute}=${quote(written)}`;
  }

  /** Follows whichever store has the name now. */
  refresh(): void {
    const { sources } = this.host;
    this.#attempt(() => this.#watch.follow(sources));
    if (sources) this.host.schedule(this);
  }

  isShownOn(stage: object): boolean {
    const { scope, node = scope.scene?.root } = this.host;
    // What decides whether a widget is hidden has to be read while it is.
    const holder = this.declaration.name === 'hidden' ? node?.parent : node;
    return scope.stage?.pipeline === stage && (!holder || isShown(holder));
  }

  /** Reads again if the widget's language, which formats and only they depend on, is new. */
  checkLocale(): void {
    const isFormatted = this.reference.formats.length > 0;
    if (isFormatted && this.#locale !== this.host.locale) this.host.schedule(this);
  }

  dispose(): void {
    this.#watch.follow(undefined);
    this.#isDisposed = true;
  }

  run(): void {
    const { host, declaration } = this;
    const { sources } = host;
    if (!sources || this.#isDisposed) return;
    this.#locale = host.locale;
    this.found = undefined;
    let value: unknown;
    const isRight = this.#attempt(() => {
      const found = (this.found = readReference(sources, this.reference, this.#locale));
      const isFlag = declaration.type === booleanType && found !== undefined;
      value = isFlag ? Boolean(found) : parseValue(declaration, found);
    });
    if (isRight) host.forgive(this.#key);
    host.setBound(declaration, value);
  }

  /** Sends the user's edit to the store. A formatted binding goes one way only. */
  write(value: unknown, innerPath = ''): void {
    const { sources } = this.host;
    const reference = { ...this.reference, path: joinPath(this.reference.path, innerPath) };
    if (sources && this.reference.formats.length === 0) {
      this.#attempt(() => writeReference(sources, reference, value), `${this.#key} write`);
    }
    // The store has the last word: it may have refused the value, or changed it.
    this.host.schedule(this);
  }

  #attempt(work: () => void, key = this.#key): boolean {
    try {
      work();
      return true;
    } catch (thrown) {
      this.host.report(inContext(this.#key, thrown), key);
      return false;
    }
  }
}
