import type { CSSResultGroup, CSSResultOrNative, PropertyDeclaration } from 'lit';
import { EMPTY_RECT, type Rect, roundedBoxContains, type Size } from '../../core/geometry/rect.js';
import type { InputProcessor } from '../../core/input/processor.js';
import { cornerRadius } from '../../core/paint/corners.js';
import type { Painter } from '../../core/paint/painter.js';
import type { Look } from '../../core/skin/look.js';
import { isDisabled, sceneBounds } from '../../core/tree/ancestry.js';
import { pieceLook } from '../../core/tree/styling.js';
import { fireClick } from '../events.js';
import { dismiss, tween } from '../motion/hooks.js';
import type { Tween, TweenOptions, TweenValues } from '../motion/tween.js';
import { boxStyles } from './box-styles.js';
import { CORE, CREATE_CORE, type PropertyTable } from './declarations.js';
import type { DefaultParts } from './parts.js';
import { NO_SEMANTICS, type Semantics } from './semantics.js';
import { type HookedWidget, WidgetCore } from './widget-core.js';
import { WidgetProperties } from './widget-properties.js';

const styleNamesByClass = new WeakMap<object, readonly string[]>();

/** The styles named after the tags of a class and of the classes that it extends, weakest first. */
export function styleNamesOf(widget: HudWidget): readonly string[] {
  const type = widget.constructor as typeof HudWidget;
  let names = styleNamesByClass.get(type);
  if (!names) {
    names = [...new Set([...type.styleNames, widget.localName.replace(/^hud-/, '')])];
    styleNamesByClass.set(type, names);
  }
  return names;
}

/**
 * The base of every widget, built in or your own. Declare properties with `@hudProperty`, and
 * override `measure`, `paint` and `containsPoint`. The look's background is drawn for you.
 *
 * @slot - Any widgets.
 * @fires {HudPointerEvent} hud-pointer - A pointer entered, left, pressed or dragged it.
 * @fires {HudActionEvent} hud-action - An action came along the focus chain.
 * @fires {HudFocusEvent} hud-focus - A player's focus came to it.
 * @fires {HudFocusEvent} hud-blur - A player's focus left it.
 * @fires {HudDragEvent} hud-dragstart - It is being picked up. Cancel it to keep it in place.
 * @fires {HudDragEvent} hud-dragover - A drag that it accepts moved over it. Cancel it to refuse.
 * @fires {HudDragEvent} hud-drop - A drag was dropped on it.
 * @fires {HudDragEvent} hud-dragend - Its drag is over, whether or not anything took it.
 * @fires {HudErrorEvent} hud-error - It has a mistake in its markup.
 */
export class HudWidget extends WidgetProperties {
  static override styles: CSSResultGroup = boxStyles;

  /** The skin's styles that apply before the one named after the tag, weakest first. */
  static styleNames: readonly string[] = [];

  /** The parts that each widget of the class has, by names under which a subclass may replace them. */
  static defaultParts: DefaultParts | undefined;

  /** A subclass's `styles` add to those that it inherits, without which its box would not work. */
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    const parent = Object.getPrototypeOf(this) as typeof HudWidget;
    return super.finalizeStyles([this === HudWidget ? [] : parent.elementStyles, styles ?? []]);
  }

  /** @internal */
  declare readonly [CORE]: WidgetCore;

  /** Its box after layout, in its scene's units, before transforms and scrolling. */
  get bounds(): Rect {
    const { scope, node } = this[CORE];
    scope.stage?.update(scope.scene);
    return node.scene ? sceneBounds(node) : { ...EMPTY_RECT };
  }

  /** Has `paint` called again in the next frame. */
  requestPaint(): void {
    this[CORE].node.invalidate('paint');
  }

  /** Has `measure` and `paint` called again in the next frame. */
  requestLayout(): void {
    this[CORE].node.invalidate('layout');
  }

  /** Gives it a player's focus: the keyboard's player's, unless one is named. The page never scrolls. */
  override focus(options?: FocusOptions & { player?: number }): void {
    const { scope, node } = this[CORE];
    scope.stage?.input.focus(node, options?.player);
  }

  /** Takes every player's focus from it. */
  override blur(): void {
    const { scope, node } = this[CORE];
    scope.stage?.input.blur(node);
  }

  /** Clicks it as a player would: player 0, unless one is named. Nothing happens while it is disabled. */
  override click(options?: { player?: number }): void {
    this[CORE].scope.stage?.update();
    if (!isDisabled(this[CORE].node)) fireClick(this, options?.player ?? 0);
  }

  /** Animates properties, as in `tween({opacity: [1, 0]})`, and leaves them at their last values. */
  tween(values: TweenValues, options: TweenOptions = {}): Tween {
    return tween(this[CORE], values, options);
  }

  /** Plays its `exit`, then hides it. The promise also resolves if it is shown again or removed. */
  dismiss(): Promise<void> {
    return dismiss(this[CORE]);
  }

  /** A change to one of Lit's own properties may change anything, and is seen by the next frame. */
  override requestUpdate(
    name?: PropertyKey,
    oldValue?: unknown,
    options?: PropertyDeclaration,
  ): void {
    super.requestUpdate(name, oldValue, options);
    // Lit's constructor calls this before there is a core.
    const core = this[CORE] as WidgetCore | undefined;
    if (!core?.node.scene || !this.isUpdatePending) return;
    core.node.invalidate('layout');
    core.node.invalidate('style');
    core.schedule({ run: () => core.attempt('its update', () => this.performUpdate()) });
  }

  /** Whether presses on it stop there. A processor with `onPointer` makes them stop too. */
  protected get takesPresses(): boolean {
    return false;
  }

  /** Whether it takes focus when `focusable` is not set. */
  protected get takesFocus(): boolean {
    return false;
  }

  /** Its `role` and `aria-*` attributes. They are read again when a property or a state changes. */
  protected get semantics(): Semantics {
    return NO_SEMANTICS;
  }

  /** Its size as last laid out. */
  protected get size(): Size {
    return this[CORE].node.box;
  }

  /** Its style in its present states, or that of one of its pieces, such as `handle`. */
  protected resolveLook(piece?: string): Look {
    const { node } = this[CORE];
    return piece === undefined ? node.look : pieceLook(node, piece);
  }

  /** Switches one of the skin's states, such as `checked`. */
  protected setState(name: string, isOn: boolean): void {
    this[CORE].node.setState(name, isOn);
  }

  /** Subscribes it to input. Add a processor again after changing its `actions`. */
  addInputProcessor(processor: InputProcessor): void {
    const { node } = this[CORE];
    const { processors } = node;
    node.setProcessors(processors.includes(processor) ? processors : [...processors, processor]);
  }

  /** Ends a processor's subscription. */
  removeInputProcessor(processor: InputProcessor): void {
    const { node } = this[CORE];
    node.setProcessors(node.processors.filter((other) => other !== processor));
  }

  /**
   * The size of what it draws, without padding, when it may be `maxWidth` wide. It is asked only
   * while its width or its height is `auto`.
   */
  protected measure(maxWidth: number): Size;
  protected measure(): Size {
    return EMPTY_RECT;
  }

  /** Draws over its background and under its children. */
  protected paint(painter: Painter): void;
  protected paint(): void {
    return;
  }

  /** Draws over its children. */
  protected paintOver?(painter: Painter): void;
  /** Its look and what it inherits are current, and layout is next. */
  protected restyled?(): void;
  /** Its size has changed. */
  protected resized?(): void;
  /** The widgets inside it have changed. */
  protected childrenChanged?(): void;
  /** A web font has arrived, so text measures differently. */
  protected fontsChanged?(): void;
  /** New parts are about to be initialized. */
  protected partsWillInitialize?(): void;
  /** They have been, and are about to begin. */
  protected partsInitialized?(): void;

  /** Whether a point of its box, in its own units, is part of it. */
  protected containsPoint(x: number, y: number): boolean {
    const { box, look } = this[CORE].node;
    return roundedBoxContains(box, cornerRadius(look.radius, box), { x, y });
  }

  /** @internal */
  protected override [CREATE_CORE](table: PropertyTable): WidgetCore {
    return new WidgetCore(this as unknown as HookedWidget, table, styleNamesOf(this));
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    const { containsPoint } = this as unknown as HookedWidget;
    this[CORE].box.isShaped =
      containsPoint !== (HudWidget.prototype as unknown as HookedWidget).containsPoint;
    // It comes last, so that a slot in a subclass's `render` gets the children instead.
    this.renderOptions.renderBefore = root.appendChild(document.createElement('slot'));
    return root;
  }
}
