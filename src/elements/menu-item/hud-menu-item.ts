import { slotNamed } from '../../browser/dom.js';
import type { Painter } from '../../core/paint/painter.js';
import { OVERFLOW_MODES, type TextFlow } from '../../core/text/host.js';
import { keywordType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import type { Semantics } from '../base/semantics.js';
import { coreOf } from '../base/widget-core.js';
import { HudButton } from '../button/hud-button.js';
import { fireValueEvent, playerOf } from '../events.js';
import { plainText, slotInto } from '../popup/choice.js';
import { choosingAround } from '../popup/choosing.js';
import { HudPopup } from '../popup/hud-popup.js';
import { MARKS, paintMark } from '../popup/marks.js';
import { textAlignType } from '../text/text-types.js';

const SUBMENU_SLOT = 'submenu';

/**
 * One line of a menu. A click runs its command and closes the menu; items inside it are its submenu.
 *
 * @tag hud-menu-item
 * @slot - Its text, its submenu's items, and any widgets, such as an icon.
 * @slot submenu - Other widgets for its submenu, such as a separator.
 * @fires click - It was chosen. Cancel the event to keep its command from running and its menu open.
 * @fires input - The user changed `checked`.
 * @fires change - The user changed `checked`.
 */
export class HudMenuItem extends HudButton {
  static override styleNames = ['option', 'menu-item'];

  /** Shows a check mark. Once it is set, even to `false`, or bound, a click switches it. */
  @hudProperty({ type: Boolean, affects: 'style' }) checked!: boolean;
  /** Where each line lies in its width. */
  @hudProperty({ type: textAlignType, initial: 'start' })
  override textAlign!: TextFlow['textAlign'];
  /** What becomes of text that is too wide. */
  @hudProperty({ type: keywordType(OVERFLOW_MODES), affects: 'layout', initial: 'ellipsis' })
  override overflow!: TextFlow['overflow'];

  #submenu: HudPopup | undefined;
  #parentItem: HudMenuItem | undefined;
  /** While its submenu shows, the text in that would otherwise be part of its name. */
  #fixedName: string | undefined;

  constructor() {
    super();
    this.addEventListener('click', (click) => this.#beforeClick(click), true);
  }

  /** Its text without styles or pictures. */
  get label(): string {
    return plainText(this);
  }

  /** @internal */
  get hasSubmenu(): boolean {
    return !!this.#submenu && !!this.querySelector('hud-menu-item');
  }

  /** @internal */
  openSubmenu(takesFocus: boolean): void {
    const { node } = this[CORE];
    const parent = choosingAround(node);
    const submenu = this.#submenu;
    if (!parent || !submenu || !this.hasSubmenu) return;
    if (submenu.popup.isOpen) {
      if (takesFocus) parent.child?.focus();
      return;
    }
    this.#fixedName = this.ariaLabel ? undefined : this.label;
    submenu.ariaLabel = this.#fixedName ?? this.ariaLabel;
    submenu.look = coreOf(parent.node).node.values.look;
    const closed = (): void => {
      this.setState('open', false);
      this.#fixedName = undefined;
    };
    const { top, left } = parent.node.look.padding;
    const placements = node.rtl
      ? (['left-start', 'right-start'] as const)
      : (['right-start', 'left-start'] as const);
    const { player, byPointer } = parent.options;
    const anchor = { node, placements, gap: left - 2, overhang: top };
    const options = { player, byPointer, anchor, parent, wraps: true, closed };
    if (submenu.choose(options, takesFocus ? () => undefined : undefined))
      this.setState('open', true);
    else closed();
  }

  override connectedCallback(): void {
    const owner = this.parentElement?.closest('hud-menu-item, hud-menu');
    if (owner instanceof HudMenuItem) {
      this.#parentItem = owner;
      slotInto(owner, this, SUBMENU_SLOT);
      owner.#makeSubmenu();
    } else if (this.slot === SUBMENU_SLOT) {
      this.removeAttribute('slot');
    }
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#parentItem) this.#parentItem.#submenuChanged();
    this.#parentItem = undefined;
  }

  protected override get semantics(): Semantics {
    const { hasSubmenu } = this;
    const isCheckbox = this.#isCheckable && !hasSubmenu;
    return {
      role: isCheckbox ? 'menuitemcheckbox' : 'menuitem',
      tabindex: -1,
      'aria-label': this.#fixedName,
      'aria-checked': isCheckbox ? this.checked : undefined,
      'aria-haspopup': hasSubmenu ? 'menu' : undefined,
      'aria-expanded': hasSubmenu ? this.#submenu!.popup.isOpen : undefined,
    };
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name !== 'checked') return;
    this.setState('checked', this.checked);
    this.requestPaint();
  }

  protected override paint(painter: Painter): void {
    super.paint(painter);
    const { rtl } = this[CORE].node;
    const [start, end] = rtl ? (['right', 'left'] as const) : (['left', 'right'] as const);
    if (this.checked) paintMark(painter, MARKS.check, start, this.resolveLook('check'));
    if (this.hasSubmenu) paintMark(painter, MARKS[end], end, this.resolveLook('arrow'));
  }

  get #isCheckable(): boolean {
    return this[CORE].values.isSet('checked') || this.hasAttribute('bind-checked');
  }

  #makeSubmenu(): void {
    if (!this.#submenu) {
      this.#submenu = new HudPopup();
      this.#submenu.append(slotNamed(SUBMENU_SLOT));
      this.shadowRoot?.append(this.#submenu);
    }
    this.#submenuChanged();
  }

  #submenuChanged(): void {
    if (!this.hasSubmenu) this.#submenu?.popup.close();
    this[CORE].node.invalidate('style');
    this.requestPaint();
  }

  /** As a native checkbox does, it switches before its listeners hear, and back if they cancel. */
  #beforeClick(click: Event): void {
    const core = this[CORE];
    const innermost = click
      .composedPath()
      .find((at) => at instanceof HudPopup || at instanceof HudMenuItem);
    if (innermost !== this) return;
    const switches = this.#isCheckable && !this.hasSubmenu;
    const checked = !this.checked;
    const list = choosingAround(core.node)?.root;
    if (switches) core.edit('checked', checked, false);

    // Added now, it runs after the author's listeners, and after the one that runs the command.
    const afterClick = (heard: Event): void => {
      if (heard !== click) return;
      if (switches)
        core.edit('checked', click.defaultPrevented ? !checked : checked, !click.defaultPrevented);
      if (click.defaultPrevented) return;
      if (switches)
        for (const type of ['input', 'change'] as const)
          fireValueEvent(this, type, playerOf(click));
      if (this.hasSubmenu) this.openSubmenu(true);
      else list?.close();
    };
    this.addEventListener('click', afterClick, { once: true });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-menu-item': HudMenuItem;
  }
}
