import { CORE } from '../base/declarations.js';
import type { Semantics } from '../base/semantics.js';
import { ButtonInput } from '../button/button-input.js';
import { BorrowedScope } from '../popup/borrowed-scope.js';
import type { HudTab } from '../tab/hud-tab.js';
import { TextWidget } from '../text/text-widget.js';

const SELECTED = { role: 'tab', 'aria-selected': true };
const UNSELECTED = { role: 'tab', 'aria-selected': false, tabindex: -1 };

/**
 * What is pressed to show a tab's page. It is in the shadow root of the `hud-tabs`.
 *
 * @internal
 */
export class HudTabHeader extends TextWidget {
  static override styleNames = ['tab-header'];

  onResized: (() => void) | undefined;
  readonly #scope = new BorrowedScope(this);
  #tab: HudTab | undefined;
  #isTakingFocus = false;

  constructor() {
    super();
    this.addInputProcessor(new ButtonInput(this[CORE]));
  }

  /** The headers are one stop. When another is selected, focus recovers to that one. */
  protected override get takesFocus(): boolean {
    return this.#isSelected || this.#isTakingFocus;
  }

  protected override get semantics(): Semantics {
    return this.#isSelected ? SELECTED : UNSELECTED;
  }

  get #isSelected(): boolean {
    return this[CORE].node.states.includes('selected');
  }

  /** Has its markup read the tab's stores, such as the `Item` of a repeat. */
  standFor(tab: HudTab): void {
    this.#tab = tab;
    this.#scope.borrow(tab[CORE].scope);
  }

  /** Takes focus before it is selected, so that whoever hears of the change can move focus on. */
  takeFocus(player: number): void {
    this.#isTakingFocus = true;
    this.focus({ player });
    this.#isTakingFocus = false;
  }

  protected override restyled(): void {
    super.restyled();
    this.#tab?.nameAfter(this[CORE].box.text);
  }

  protected override resized(): void {
    this.onResized?.();
  }
}
