import type { Point } from '../../core/geometry/rect.js';
import { contains, isOperable } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { CORE } from '../base/declarations.js';
import type { HudWidget } from '../base/hud-widget.js';
import { elementOf, widgetCoreOf } from '../base/widget-core.js';
import type { Anchor } from '../popup/anchoring.js';
import { HudPopup } from '../popup/hud-popup.js';
import { rowPlaceOf, showsSameItem } from '../popup/row-place.js';
import { homeOfMenu, menuOfHome } from './loans.js';

const UNDER = ['bottom-start', 'top-start'] as const;

/**
 * A menu, which stays out of sight until a widget that names it as its `context-menu` opens it.
 * Inside it are that widget's stores and skin.
 *
 * @tag hud-menu
 * @slot - Its `<hud-menu-item>`s, and any widgets between them.
 */
export class HudMenu extends HudPopup {
  static override styleNames = ['popup', 'menu'];

  #invoker: HudWidget | null = null;
  #lastClick: Event | undefined;

  constructor() {
    super();
    this.addEventListener('click', (click) => (this.#lastClick = click), true);
  }

  /** The widget that it is open for, until the click that closes it has been heard. */
  get invoker(): HudWidget | null {
    return this.open || this.#lastClick?.eventPhase ? this.#invoker : null;
  }

  /** Whether it is showing. */
  get open(): boolean {
    return this.popup.isOpen;
  }

  /** Opens it for a player: under a widget, or at a point in that widget's own units. */
  showFor(invoker: HudWidget, options: { player?: number; point?: Point | undefined } = {}): void {
    const { player = 0, point } = options;
    const core = widgetCoreOf(invoker);
    if (!core) throw new TypeError('showFor() takes the widget that the menu is for.');
    const { node, scope } = core;
    this.close();
    scope.stage?.update();
    if (!isOperable(node, player) || contains(this[CORE].node, node)) return;
    this.#joinSceneOf(node, player);
    const row = rowPlaceOf(node);
    const anchor: Anchor = point
      ? { node, placements: UNDER, gap: 2, overhang: -2, part: { ...point, width: 0, height: 0 } }
      : { node, placements: UNDER, gap: 6 };
    this.#invoker = invoker;
    const staysOpen = (): boolean => showsSameItem(row, rowPlaceOf(node));
    const closed = (): void => this[CORE].schedule({ run: () => this.#goHome() });
    const choosing = { player, anchor, byPointer: !!point, wraps: true, staysOpen, closed };
    if (!this.choose(choosing, () => undefined)) closed();
  }

  /** Closes it and its submenus, and gives focus back. */
  close(): void {
    this.popup.close();
  }

  /** @internal */
  protected override get borrowsScope(): boolean {
    return true;
  }

  /** A box in a hidden or covered scene is closed to focus and to screen readers. */
  #joinSceneOf({ scene }: WidgetNode, player: number): void {
    const { node, scope } = this[CORE];
    if (node.scene === scene && node.parent && isOperable(node.parent, player)) return;
    if (!homeOfMenu.has(this)) {
      const home = new Comment();
      this.before(home);
      homeOfMenu.set(this, home);
      menuOfHome.set(home, this);
    }
    elementOf(scene!.root).append(this);
    (scope.stage ?? this[CORE].scope.stage)?.update();
  }

  #goHome(): void {
    if (this.open) return;
    const home = homeOfMenu.get(this);
    homeOfMenu.delete(this);
    if (home?.parentNode && this.parentNode) home.replaceWith(this);
    else if (home) for (const leftover of [home, this]) leftover.remove();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-menu': HudMenu;
  }
}
