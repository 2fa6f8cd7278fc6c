import { WidgetBox } from '../../browser/boxes/widget-box.js';
import { flatParent } from '../../browser/dom.js';
import { inContext } from '../../core/errors.js';
import { EMPTY_RECT, type Point, type Size } from '../../core/geometry/rect.js';
import { isFocusable } from '../../core/input/focus-order.js';
import type { Painter } from '../../core/paint/painter.js';
import type { Skin } from '../../core/skin/skin.js';
import { STYLE_DIRT } from '../../core/tree/dirt.js';
import type { NodeClient, PressPolicy } from '../../core/tree/node-client.js';
import { WidgetNode } from '../../core/tree/node.js';
import type { Declaration } from '../../core/values/declaration.js';
import { hiddenChanged, motionOf } from '../motion/hooks.js';
import type { Scope } from '../scope/scope.js';
import { followAbility } from './abilities.js';
import { CORE, type PropertyTable } from './declarations.js';
import { ElementCore, type HookedElement } from './element-core.js';
import { describeElement, misplaced } from './error-reporter.js';
import { madeGuid } from './guid.js';
import { loadingFor, trackCheck } from './loads.js';
import { followScene } from './parts.js';
import { completeSemantics, NO_SEMANTICS, type Semantics, writeSemantics } from './semantics.js';

/** A widget, with the hooks that its core calls. They are protected in the class itself. */
export interface HookedWidget extends HookedElement {
  readonly takesPresses: boolean;
  /** Whether only its children can be pressed, though it acts on their presses. */
  readonly yieldsPresses?: boolean;
  readonly takesFocus: boolean;
  readonly semantics: Semantics;
  measure(maxWidth: number): Size | undefined;
  paint(painter: Painter): void;
  paintOver?(painter: Painter): void;
  readonly containsPoint: (x: number, y: number) => boolean;
  restyled?(): void;
  resized?(): void;
  childrenChanged?(): void;
  fontsChanged?(): void;
}

/** The properties that decide whether a widget, or one inside it, can have focus. */
const FOCUS_PROPERTIES = new Set(['hidden', 'disabled', 'inert', 'focusable']);

export function widgetCoreOf(target: unknown): WidgetCore | undefined {
  const core = (target as { [CORE]?: unknown } | null | undefined)?.[CORE];
  return core instanceof WidgetCore ? core : undefined;
}

export function coreOf({ client }: WidgetNode): WidgetCore {
  if (client instanceof WidgetCore) return client;
  throw new TypeError('Every node on a stage belongs to a widget.');
}

export function elementOf(node: WidgetNode): HTMLElement {
  return coreOf(node).element;
}

/** Joins a widget's element to its node in core and to its box. */
export class WidgetCore extends ElementCore implements NodeClient {
  declare readonly element: HookedWidget;
  readonly node: WidgetNode;
  box: WidgetBox;
  /** Whether it hears presses without taking them. */
  passesThrough = false;
  /** Draws for a part, over all else of the widget. */
  declare decorate: ((painter: Painter) => void) | undefined;
  #semantics = NO_SEMANTICS;

  constructor(
    element: HookedWidget,
    table: PropertyTable,
    public styleNames: readonly string[],
  ) {
    super(element, table);
    this.node = new WidgetNode(this, this.values);
    this.box = new WidgetBox(element, this.node);
  }

  override get locale(): string | undefined {
    return this.node.inherited.locale ?? this.scope.stage?.pipeline.inherited.locale;
  }

  get skin(): Skin {
    return this.scope.skin;
  }

  get assignedStyle(): string | undefined {
    const { skin, element } = this;
    if (skin.parts.assignments.size === 0) return undefined;
    const guid = (this.values.current.guid as string | undefined) ?? madeGuid(element);
    return skin.assignedStyle(guid) ?? skin.assignedStyle(element.id);
  }

  get pressPolicy(): PressPolicy {
    // Nothing is drawn under a skin that has not arrived.
    if (this.skin.isPending) return 'ignore';
    const isSolid = this.node.processors.some((own) => !!own.onPointer || own.isSolid);
    if (!isSolid && !this.element.takesPresses) return 'ignore';
    if (this.element.yieldsPresses) return 'ignore';
    return this.passesThrough ? 'observe' : 'take';
  }

  get isFocusableByDefault(): boolean {
    return this.element.takesFocus || this.node.processors.some((own) => own.takesFocus);
  }

  /** The element that has the page's focus while the widget has the keyboard's. */
  get focusTarget(): HTMLElement {
    return this.element;
  }

  get paintsOver(): boolean {
    return !!this.element.paintOver || !!this.decorate;
  }

  override connect(): void {
    super.connect();
    if (!this.scope.scene) trackCheck(this.#checkPlace());
  }

  override disconnect(): void {
    const { stage } = this.scope;
    const { parent } = this.node;
    stage?.input.displaced(this.node);
    stage?.childrenChanged(parent && elementOf(parent));
    super.disconnect();
  }

  override recheck(): void {
    super.recheck();
    this.node.scene?.layout.idsChanged();
    this.node.invalidate('place');
  }

  measure(maxWidth: number): Size {
    const size = this.attempt('measure()', () => this.element.measure(maxWidth)) ?? EMPTY_RECT;
    const usable = (length: number): number => (length > 0 && length < Infinity ? length : 0);
    return { width: usable(size.width), height: usable(size.height) };
  }

  paint(painter: Painter): void {
    try {
      this.element.paint(painter);
    } catch (thrown) {
      this.report(inContext('paint()', thrown), 'paint()');
    }
    if (this.box.isShaped) this.boxChanged();
  }

  paintOver(painter: Painter): void {
    this.attempt('paintOver()', () => this.element.paintOver?.(painter));
    this.decorate?.(painter);
  }

  containsPoint({ x, y }: Point): boolean {
    return this.attempt('containsPoint()', () => this.element.containsPoint(x, y)) ?? false;
  }

  find(id: string, attribute: string): WidgetNode | undefined {
    return widgetCoreOf(this.findElement(id, attribute))?.node;
  }

  restyled(): void {
    const { element } = this;
    this.checkLocale();
    motionOf(this)?.restyled();
    try {
      element.restyled?.();
      this.#writeSemantics();
    } catch (thrown) {
      this.report(inContext('restyled() or semantics', thrown), 'restyled()');
    }
    if (this.box.isNew || this.box.isOutdated) this.boxChanged();
  }

  resized(): void {
    if (this.element.resized) this.attempt('resized()', () => this.element.resized?.());
  }

  moved(): void {
    if (this.node.scene) this.scope.stage?.boxes.moved(this.box);
  }

  treeChanged(): void {
    const { node, element } = this;
    const { stage } = this.scope;
    if (!node.scene || !stage) return;
    motionOf(this)?.review();
    this.box.childrenChanged();
    stage.input.focusabilityChanged();
    if (element.childrenChanged)
      this.attempt('childrenChanged()', () => element.childrenChanged?.());
  }

  describe(): string {
    return describeElement(this.element);
  }

  /** Its box needs new text or a new shape. */
  boxChanged(): void {
    if (this.node.scene) this.scope.stage?.boxes.changed(this.box);
  }

  protected override changed(declaration: Declaration, previous: unknown): void {
    const { node } = this;
    const { name, affects } = declaration;
    node.invalidate(affects);
    // The style phase is where a widget's semantics are read.
    if (affects === 'paint' || affects === 'layout') node.mark(STYLE_DIRT);
    else if (affects === 'order') this.boxChanged();
    if (name === 'opacity' && !node.parent && this.box.isOutdated) this.moved();
    if (name === 'hidden') {
      node.invalidate('order');
      node.invalidate('transform');
      hiddenChanged(this);
    }
    const input = node.scene && this.scope.stage?.input;
    if (FOCUS_PROPERTIES.has(name)) input?.focusabilityChanged();
    if (name === 'initialFocus' && node.values.initialFocus) input?.offerFocus(node);
    followAbility(this, name);
    super.changed(declaration, previous);
  }

  protected override scopeChanged(previous: Scope): void {
    const { scope, node, element } = this;
    if (scope.scene !== previous.scene) {
      if (this.isPresent) previous.stage?.childrenChanged(node.parent && elementOf(node.parent));
      if (scope.scene) scope.stage?.arrived(element);
      motionOf(this)?.sceneChanged();
      // Moving an element rewinds its scrolling.
      this.boxChanged();
      if (scope.scene && node.values.initialFocus) scope.stage?.input.offerFocus(node);
      followScene(element);
    }
    node.mark(STYLE_DIRT);
    super.scopeChanged(previous);
  }

  protected override idChanged(): void {
    super.idChanged();
    this.node.mark(STYLE_DIRT);
  }

  #writeSemantics(): void {
    const { element, node } = this;
    const next = completeSemantics(element.semantics, {
      canFocus: isFocusable(node),
      isDisabled: node.inherited.disabled,
      isNamed: !!this.values.current.ariaLabel,
    });
    writeSemantics(element, this.#semantics, next);
    this.#semantics = next;
  }

  async #checkPlace(): Promise<void> {
    // A Lit parent that renders its own stage or scene does so a moment after its children connect.
    await loadingFor(this.element);
    await (this.element.parentElement as { updateComplete?: unknown } | null)?.updateComplete;
    // A menu may wait in the stage, for any scene's use.
    if (this.node.lift && this.scope.stage) return;
    // One error for a misplaced tree is enough.
    const parent = this.element.parentElement ?? flatParent(this.element);
    if (!this.isPresent || this.scope.scene || widgetCoreOf(parent)) return;
    const isScene = this.styleNames.includes('scene');
    this.report(misplaced(isScene ? 'a <hud-stage>' : 'a <hud-scene> in a <hud-stage>'));
  }
}
