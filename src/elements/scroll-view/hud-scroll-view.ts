import { css, type CSSResultGroup } from 'lit';
import { ScrollerBox } from '../../browser/boxes/scroller-box.js';
import type { Painter } from '../../core/paint/painter.js';
import { keywordType, numberType } from '../../core/values/types.js';
import { boxStyles } from '../base/box-styles.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import { Scrolling } from './scrolling.js';

/**
 * Shows its content through a window that scrolls by wheel, drag, scrollbar, keys, stick and focus.
 *
 * @tag hud-scroll-view
 */
export class HudScrollView extends HudWidget {
  static override styleNames = ['scroll-view'];

  static override styles: CSSResultGroup = [
    boxStyles,
    css`
      :host {
        overflow: hidden !important;
        overflow-anchor: none;
        direction: ltr !important;
      }
    `,
  ];

  /** Which way it scrolls. */
  @hudProperty({ type: keywordType(['y', 'x', 'both']), affects: 'layout', initial: 'y' })
  axis!: 'y' | 'x' | 'both';
  /** How far it has scrolled sideways, in units, from the side where lines start. */
  @hudProperty({ type: numberType, affects: 'none', initial: 0 }) scrollX!: number;
  /** How far it has scrolled down, in units. */
  @hudProperty({ type: numberType, affects: 'none', initial: 0 }) scrollY!: number;

  readonly #scrolling = new Scrolling(this[CORE], {
    node: this[CORE].node,
    view: () => this[CORE].node.box,
    size: () => {
      const { scrollsX, scrollsY, layout } = this[CORE].node;
      return {
        width: scrollsX ? layout.extent.width : 0,
        height: scrollsY ? layout.extent.height : 0,
      };
    },
  });

  constructor() {
    super();
    const core = this[CORE];
    core.node.scrollsY = true;
    core.box = new ScrollerBox(this, core.node, (position) => this.#scrolling.scrollTo(position));
  }

  protected override get takesFocus(): boolean {
    return this.#scrolling.scroller.hasRoom && !this.#scrolling.holdsFocusable;
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'axis') {
      const { node } = this[CORE];
      node.scrollsX = this.current('axis') !== 'y';
      node.scrollsY = this.current('axis') !== 'x';
      this.#scrolling.refresh();
    }
    if (name === 'scrollX' || name === 'scrollY') this.#scrolling.positionChanged();
  }

  protected override restyled(): void {
    // The direction of lines decides which side it starts from.
    this.#scrolling.refresh();
  }

  protected override resized(): void {
    const core = this[CORE];
    this.#scrolling.refresh();
    // Whether it takes focus depends on whether it can scroll.
    core.node.invalidate('style');
    core.boxChanged();
  }

  protected override paintOver(painter: Painter): void {
    this.#scrolling.paintBars(painter);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-scroll-view': HudScrollView;
  }
}
