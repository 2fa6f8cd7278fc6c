import type { Store } from '../../core/data/store.js';
import type { Lookup } from '../../core/data/watch.js';
import { HudError, quote } from '../../core/errors.js';
import { BoundedCache } from '../../core/support/bounded-cache.js';
import { jsonType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import { loadingFor, trackCheck } from '../base/loads.js';
import { originsOf } from '../base/origin.js';
import { widgetCoreOf } from '../base/widget-core.js';
import { Content } from '../markup-file/content.js';
import { followFile } from '../markup-file/follow-file.js';
import { serve, type Served } from '../scope/scope-provider.js';
import { type Scope, withStore } from '../scope/scope.js';
import { findTemplate } from './find-template.js';
import { Params } from './params.js';
import { stopWatching, watchTemplate } from './template-watch.js';

interface SharedReports {
  reported: Set<string>;
  /** That of the first copy. A scene that is made again reports again, as its other widgets do. */
  scene?: WeakRef<Element>;
}

/** For each stage and prefab, the mistakes that some copy of the prefab has already reported. */
const reportedByStage = new WeakMap<object, BoundedCache<string, SharedReports>>();

function sharedReports(stage: object, prefab: string, copy: Element): Set<string> {
  const byPrefab = reportedByStage.get(stage) ?? new BoundedCache<string, SharedReports>(64);
  reportedByStage.set(stage, byPrefab);
  const shared = byPrefab.obtain(prefab, () => ({ reported: new Set() }));
  if (!shared.scene?.deref()?.isConnected) {
    shared.scene = new WeakRef(copy.closest('hud-scene') ?? copy.ownerDocument.body);
    shared.reported = new Set();
  }
  return shared.reported;
}

/**
 * A copy of a prefab: a `<template>`, or an HTML file. The ids inside it are its own, and `data` is
 * the store `Params` there. It is as large as its content by default.
 *
 * @tag hud-instance
 * @fires load - The content of `src` has arrived.
 */
export class HudInstance extends HudWidget {
  static override styleNames = ['instance'];

  /** The id of a `<template>`. */
  @hudProperty({ affects: 'none' }) template: string | undefined;
  /** The URL of an HTML file, which can run no script. It outranks `template`. */
  @hudProperty({ affects: 'none' }) src: string | undefined;
  /** Its parameters, as an object or as JSON. */
  @hudProperty({ type: jsonType, affects: 'none' }) data: object | undefined;

  readonly #params = new Params(this[CORE]);
  readonly #content = new Content(this);
  #copied: HTMLTemplateElement | undefined;
  #served: Served | undefined;
  #inside: Scope | undefined;

  /** The stores in reach of its content, `Params` among them. */
  override get stores(): Lookup<Store> {
    return this.#inside?.stores ?? super.stores;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this[CORE].isPresent || this.#served) return;
    // Its slot serves, so that its own id, docks and bindings are still read from outside.
    const slot = this.renderRoot.querySelector('slot')!;
    const hasAsked = [...this.querySelectorAll('*')].some(
      (inner) => widgetCoreOf(inner)?.isPresent,
    );
    this.#served = serve(slot, (outer) => this.#extend(outer), hasAsked);
    if (this.src) followFile(this[CORE]);
    this.#followTemplate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#served?.withdraw();
    this.#served = this.#inside = undefined;
    stopWatching(this.#watcher);
    if (this.src) followFile(this[CORE]);
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'data') this.#params.take(this.current('data'));
    if (name !== 'src' && name !== 'template') return;
    if (name === 'src' && (this.#served ?? previous)) followFile(this[CORE]);
    this.#content.clear();
    this.#copied = undefined;
    this[CORE].forgive('template');
    this.#served?.refresh();
    this.#followTemplate();
  }

  get #templateId(): string | undefined {
    return this.current('src') ? undefined : this.current('template');
  }

  #extend(outer: Scope): Scope {
    const prefab = this.src ?? `#${this.template ?? ''}`;
    return (this.#inside = {
      ...withStore(outer, 'Params', this.#params),
      idOwners: [this, ...outer.idOwners],
      reported: outer.stage && sharedReports(outer.stage, prefab, this),
    });
  }

  readonly #watcher = (edited: ReadonlySet<Node>): void => {
    const copied = this.#copied;
    if (copied && (edited.has(copied) || edited.has(copied.content))) this.#copied = undefined;
    this.#followTemplate();
  };

  #followTemplate(): void {
    const id = this.#templateId;
    if (!this.#served || !id) {
      stopWatching(this.#watcher);
      return;
    }
    const template = findTemplate(this, id);
    watchTemplate(this.#watcher, this, template);
    if (template && template === this.#copied) return;
    this.#copied = template;
    if (!template) {
      this.#content.clear();
      trackCheck(this.#reportMissing(id));
      return;
    }
    // React and Vue fill a template's children, and leave its content empty.
    const pattern = template.content.hasChildNodes() ? template.content : template;
    const origin = { source: template, base: originsOf(template)[0]?.base };
    this[CORE].forgive('template');
    this[CORE].attempt(`template=${quote(id)}`, () => this.#content.update(pattern, origin));
  }

  /** The template may be further down the page, or in a file that is on its way. */
  async #reportMissing(id: string): Promise<void> {
    const loading = (): unknown => loadingFor(this[CORE].scope.stage?.element ?? this);
    do await loading();
    while (loading());
    if (!this.#served || this.#templateId !== id || findTemplate(this, id)) return;
    const message = `template names the id "${id}", which no <template> in reach has. Correct it.`;
    this[CORE].report(new HudError('unknown-id', message), 'template');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-instance': HudInstance;
  }
}
