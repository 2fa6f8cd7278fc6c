import type { CSSResultGroup } from 'lit';
import { revealNode } from '../../core/input/reveal.js';
import type { Painter } from '../../core/paint/painter.js';
import { contains } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { numberType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import type { Semantics } from '../base/semantics.js';
import { Scrolling } from '../scroll-view/scrolling.js';
import { HudStack } from '../stack/hud-stack.js';
import { followMouse } from './choice-hover.js';
import { ChoiceKeys } from './choice-keys.js';
import { Choosing, type ChoosingOptions } from './choosing.js';
import { popupStyles } from './popup-styles.js';
import { Popup, POPUP_LEVELS } from './popup.js';

const SEMANTICS = { role: 'menu', tabindex: -1 };

/** A column of choices in a popup, which scrolls when it is too long: a menu, or a select's list. */
export class HudPopup extends HudStack {
  static override styleNames = ['popup'];
  static override styles: CSSResultGroup = popupStyles;

  /** How far it has scrolled down, in units. */
  @hudProperty({ type: numberType, affects: 'none', initial: 0 }) scrollY!: number;

  /** @internal */
  readonly popup: Popup;
  readonly #scrolling = new Scrolling(this[CORE], {
    node: this[CORE].node,
    view: () => this[CORE].node.box,
    size: () => ({ width: 0, height: this[CORE].node.layout.extent.height }),
  });
  #choosing: Choosing | undefined;

  constructor() {
    super();
    this[CORE].node.scrollsY = true;
    this.popup = new Popup(this, {
      level: POPUP_LEVELS.menu,
      borrowsScope: this.borrowsScope,
      onScrolled: (position) => this.#scrolling.scrollTo(position),
    });
  }

  /** @internal Opens it for a player. Focus goes to what `start` gives, or stays if that is absent. */
  choose(options: ChoosingOptions, start?: () => WidgetNode | undefined): boolean {
    const { stage } = this[CORE].scope;
    if (!stage) return false;
    const choosing = (this.#choosing = new Choosing(this.popup, stage, options));
    this.scrollY = 0;
    const signal = choosing.begin(() => start && choosing.focus(start()));
    if (!signal || signal.aborted) return false;
    new ChoiceKeys(choosing).listen(signal);
    followMouse(choosing, signal);
    return true;
  }

  /** @internal */
  protected get borrowsScope(): boolean {
    return false;
  }

  protected override get takesFocus(): boolean {
    return true;
  }

  protected override get semantics(): Semantics {
    return SEMANTICS;
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'scrollY') this.#scrolling.refresh();
  }

  protected override resized(): void {
    const core = this[CORE];
    this.#scrolling.refresh();
    core.boxChanged();
    // It may have been shortened to fit. Its choices have their places once layout has ended.
    core.schedule({
      run: () => {
        const focused = this.#choosing?.focused;
        if (this.popup.isOpen && contains(core.node, focused)) revealNode(focused!);
      },
    });
  }

  /** Its border is drawn again over the choices that scroll under it. */
  protected override paintOver(painter: Painter): void {
    if (!this.#scrolling.scroller.hasRoom) return;
    const { look, bounds } = painter;
    if (!look.image) painter.box(bounds, { ...look, background: undefined, shadow: undefined });
    this.#scrolling.paintBars(painter);
  }
}
