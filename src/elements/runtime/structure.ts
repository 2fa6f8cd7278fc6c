import { flatChildren, flatParent } from '../../browser/dom.js';
import { HudError } from '../../core/errors.js';
import { chainOf } from '../../core/tree/ancestry.js';
import type { Pipeline, Task } from '../../core/tree/pipeline.js';
import { type WidgetCore, widgetCoreOf } from '../base/widget-core.js';

/** Every phase walks the tree by recursion. */
const MAX_DEPTH = 256;

/**
 * Keeps core's tree like the document's. Other elements may stand between widgets, and shadow roots
 * and slots are followed. It runs once an update, so a thousand new siblings cost one walk.
 */
export class Structure implements Task {
  readonly #arrived = new Set<Element>();
  readonly #parents = new Set<Element>();
  readonly #watchedRoots = new WeakSet<ShadowRoot>();

  constructor(
    private readonly stage: Element,
    private readonly pipeline: Pipeline,
  ) {}

  arrived(widget: Element): void {
    this.#arrived.add(widget);
    this.pipeline.schedule(this);
  }

  childrenChanged(parent: Element | undefined): void {
    this.#parents.add(parent ?? this.stage);
    this.pipeline.schedule(this);
  }

  run(): void {
    for (const widget of this.#arrived) {
      const { node } = widgetCoreOf(widget)!;
      this.#parents.add(this.#parentOf(widget));
      // Its children may have changed while it was out of the document, where nothing tells.
      if (widget.firstElementChild || node.children.length > 0) this.#parents.add(widget);
    }
    this.#arrived.clear();
    const parents = new Set(this.#parents);
    this.#parents.clear();
    if (parents.delete(this.stage)) this.#collectScenes();
    for (const parent of parents) this.#collectOuterFirst(parent, parents);
  }

  /**
   * A widget must be in the tree before its children are collected, whichever was heard of first.
   * What it makes in `createRenderRoot` arrives before it does.
   */
  #collectOuterFirst(parent: Element, waiting: Set<Element>): void {
    if (!waiting.delete(parent)) return;
    this.#collectOuterFirst(this.#parentOf(parent), waiting);
    this.#collectChildren(widgetCoreOf(parent)!);
  }

  #parentOf(element: Element): Element {
    let parent = flatParent(element);
    while (parent && parent !== this.stage && !widgetCoreOf(parent)) parent = flatParent(parent);
    return parent ?? this.stage;
  }

  #collectScenes(): void {
    const scenes = this.#widgetsIn(this.stage).flatMap(({ scope: { scene }, node }) =>
      scene?.root === node && scene.pipeline === this.pipeline ? [scene] : [],
    );
    this.pipeline.setScenes(scenes);
  }

  #collectChildren(parent: WidgetCore): void {
    const { scene } = parent.scope;
    if (scene?.pipeline !== this.pipeline) return;
    let children = this.#widgetsIn(parent.element).filter((child) => child.scope.scene === scene);
    if (children.length > 0 && chainOf(parent.node).length > MAX_DEPTH) {
      const message = `it is ${MAX_DEPTH} widgets deep, so what is inside it is left out. Nest less deeply.`;
      parent.report(new HudError('limit-exceeded', message));
      children = [];
    } else if (!parent.node.scene && parent.node !== scene.root && !parent.node.parent) {
      // It lies beyond that limit.
      children = [];
    }
    parent.node.setChildren(children.map((child) => child.node));
  }

  #widgetsIn(container: Element, found: WidgetCore[] = []): WidgetCore[] {
    for (const child of flatChildren(container)) {
      const core = widgetCoreOf(child);
      if (core) {
        if (core.isPresent) found.push(core);
      } else if (child.localName !== 'hud-stage') {
        if (child.shadowRoot && child.firstElementChild) this.#watchSlots(child, child.shadowRoot);
        this.#widgetsIn(child, found);
      }
    }
    return found;
  }

  /** A widget that moves to another slot is never disconnected, so nothing else would tell. */
  #watchSlots(host: Element, root: ShadowRoot): void {
    if (this.#watchedRoots.has(root) || host.localName.startsWith('hud-')) return;
    this.#watchedRoots.add(root);
    root.addEventListener('slotchange', ({ target }) => {
      this.childrenChanged(this.#parentOf(target as Element));
    });
  }
}
