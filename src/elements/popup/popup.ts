import type { ReactiveController } from 'lit';
import { PopupBox } from '../../browser/boxes/popup-box.js';
import type { Point } from '../../core/geometry/rect.js';
import { isOperable, isShown } from '../../core/tree/ancestry.js';
import type { Lift } from '../../core/tree/lift.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Scene } from '../../core/tree/scene.js';
import { CORE } from '../base/declarations.js';
import type { HudWidget } from '../base/hud-widget.js';
import { coreOf, type WidgetCore } from '../base/widget-core.js';
import { BorrowedScope } from './borrowed-scope.js';

/** Back to front. Only the first takes presses. */
export const POPUP_LEVELS = { menu: 0, tooltip: 1, drag: 2 } as const;

export interface PopupOptions {
  readonly level: number;
  /** Whether it is served its invoker's stores and skin. One inside its invoker has them anyway. */
  readonly borrowsScope?: boolean;
  /** The browser has scrolled its box, to bring something into view. */
  onScrolled?(position: Point): void;
}

export interface Opening {
  /** It must be in the popup's scene. The popup closes once this player cannot operate it. */
  readonly invoker: WidgetNode;
  readonly player: number;
  /** Called in each update, after posing. Returns whether the popup stays open. */
  follow?(): boolean;
  /** Called last, whatever closed it. */
  closed?(): void;
}

interface Session {
  readonly opening: Opening;
  readonly scene: Scene;
  readonly listening: AbortController;
}

/** Makes a widget a popup: hidden until it is opened, and then over every scene and mask. */
export class Popup implements Lift, ReactiveController {
  readonly core: WidgetCore;
  readonly level: number;
  position: Point | undefined;
  readonly #box: PopupBox;
  readonly #scope: BorrowedScope | undefined;
  #session: Session | undefined;

  /** Call it from the widget's constructor. */
  constructor(widget: HudWidget, options: PopupOptions) {
    const core = (this.core = widget[CORE]);
    this.level = options.level;
    this.#scope = options.borrowsScope ? new BorrowedScope(widget) : undefined;
    core.box = this.#box = new PopupBox(widget, core.node, (to) => options.onScrolled?.(to));
    core.node.lift = this;
    core.values.setAnimated('hidden', this, true);
    widget.addController(this);
  }

  get isOpen(): boolean {
    return !!this.#session;
  }

  get isHittable(): boolean {
    return this.level === POPUP_LEVELS.menu;
  }

  get scene(): Scene | undefined {
    return this.#session?.scene;
  }

  get invoker(): WidgetNode | undefined {
    return this.#session?.opening.invoker;
  }

  /** Returns a signal that is aborted when it closes, or nothing if it could not open. */
  open(opening: Opening): AbortSignal | undefined {
    this.close();
    const { core } = this;
    const { stage, scene } = core.scope;
    if (!stage || !scene || scene !== opening.invoker.scene) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    this.#session = { opening, scene, listening };
    this.borrow(opening.invoker);
    this.hold('hidden', undefined);
    core.node.invalidate('style');
    this.#setLayer(scene, [...scene.pipeline.popups, core.node]);
    this.#box.show(() => stage.toClient());
    // The top layer does not move with the page.
    for (const type of ['scroll', 'resize']) {
      window.addEventListener(type, (event) => this.#pageMoved(event), { capture: true, signal });
    }
    return signal;
  }

  close(): void {
    const session = this.#session;
    if (!session) return;
    const { opening, scene, listening } = session;
    const { node } = this.core;
    this.#session = this.position = undefined;
    this.#setLayer(
      scene,
      scene.pipeline.popups.filter((popup) => popup !== node),
    );
    this.hold('hidden', true);
    listening.abort();
    // Focus leaves first. The page would drop it from a box that is no longer displayed.
    opening.closed?.();
    if (!this.isOpen) this.#box.hide();
  }

  /** Puts its top left corner at a point of the scene. */
  moveTo(position: Point): void {
    if (position.x === this.position?.x && position.y === this.position.y) return;
    this.position = position;
    this.core.node.invalidate('transform');
  }

  /** Overrides one of the widget's properties without rewriting it. `undefined` lets go. */
  hold(name: string, value: unknown): void {
    this.core.setAnimated(this.core.declaration(name), this, value);
  }

  follow(): void {
    if (!this.#session) return;
    const { opening, scene, listening } = this.#session;
    const { invoker, player } = opening;
    const { node } = this.core;
    const isInPlace = !listening.signal.aborted && invoker.scene === scene && isShown(node);
    if (!isInPlace || !isOperable(invoker, player) || opening.follow?.() === false) {
      this.close();
      return;
    }
    this.borrow(invoker);
    const { locale, direction } = invoker.inherited;
    const isBehind =
      (!node.values.lang && node.inherited.locale !== locale) ||
      (!node.values.dir && node.inherited.direction !== direction);
    if (isBehind) node.invalidate('style');
  }

  /** Closes it in the next update, when it is known where focus can go. */
  closeSoon(): void {
    this.#session?.listening.abort();
    this.#session?.scene.orderChanged();
  }

  /** Has it see a widget's stores and skin, which opening also does. */
  borrow(invoker: WidgetNode): void {
    this.#scope?.borrow(coreOf(invoker).scope);
  }

  hostDisconnected(): void {
    this.closeSoon();
  }

  #pageMoved({ target }: Event): void {
    if (target !== this.core.element) this.#box.write();
  }

  #setLayer(scene: Scene, popups: WidgetNode[]): void {
    scene.pipeline.popups = popups.sort((a, b) => a.lift!.level - b.lift!.level);
    scene.root.linkLayout();
    scene.orderChanged();
  }
}
