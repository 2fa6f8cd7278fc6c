import { css, type CSSResultGroup } from 'lit';
import { writeAttribute } from '../../browser/dom.js';
import { isFocusable } from '../../core/input/focus-order.js';
import { findIn } from '../../core/tree/ancestry.js';
import { nonNegativeType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { misplaced } from '../base/error-reporter.js';
import { HudWidget } from '../base/hud-widget.js';
import type { Semantics } from '../base/semantics.js';
import type { Scope } from '../scope/scope.js';
import { holderRound, type TabHolder } from './tab-holder.js';

const HEADER_PROPERTIES = ['value', 'text', 'markup', 'states', 'disabled', 'lang', 'ariaLabel'];
/** Repeats an `aria-label` that was taken from the header, to tell it from the author's. */
const CAPTION = 'data-caption';

/**
 * One page of a `hud-tabs`, and what its header says. While it is `hidden` it has no header, and
 * while it is `disabled` it cannot be chosen.
 *
 * @tag hud-tab
 * @slot - The widgets of its page.
 */
export class HudTab extends HudWidget {
  static override styleNames = ['tab'];

  static override styles: CSSResultGroup = css`
    :host([data-away]:not([data-reachable])) {
      display: none !important;
    }
  `;

  /** What it gives its `hud-tabs`. By default its text, or else its place from 0. */
  @hudProperty({ affects: 'none' }) value: string | undefined;
  /** Its header's literal text. */
  @hudProperty({ affects: 'none' }) text: string | undefined;
  /** Its header's text, with store values, styles, images and prompts. It outranks `text`. */
  @hudProperty({ affects: 'none' }) markup: string | undefined;
  /** Its share of the room that the headers leave. */
  @hudProperty({ type: nonNegativeType, affects: 'place', initial: 1 }) override grow!: number;
  /** How readily it gives up room. */
  @hudProperty({ type: nonNegativeType, affects: 'place', initial: 1 }) override shrink!: number;
  /** Coming back to it returns to the widget that last had focus in it. */
  @hudProperty({ type: Boolean, affects: 'none', initial: true }) override navGroup!: boolean;

  #holder: TabHolder<HudTab> | undefined;

  /** @internal The name that its author gave it for screen readers. */
  get ownName(): string | undefined {
    const name = this.getAttribute('aria-label');
    return name === this.getAttribute(CAPTION) ? undefined : (name ?? undefined);
  }

  /** A page of text alone takes focus, so that keys and screen readers can get to it. */
  protected override get takesFocus(): boolean {
    const { children } = this[CORE].node;
    return children.length > 0 && !children.some((child) => findIn(child, isFocusable));
  }

  /** Listing its name here keeps that out of saved state, where it would outlast its language. */
  protected override get semantics(): Semantics {
    return { role: 'tabpanel', 'aria-label': this.getAttribute('aria-label') ?? undefined };
  }

  /** @internal Hides its page as an animation would, so that `hidden` stays its author's. */
  setAway(isAway: boolean): void {
    const core = this[CORE];
    this.toggleAttribute('data-away', isAway);
    core.setAnimated(core.declaration('hidden'), this, isAway || undefined);
    core.node.invalidate('style');
  }

  /** @internal Its header is in a shadow root, where `aria-labelledby` cannot reach. */
  nameAfter(caption: string): void {
    if (this.ownName !== undefined) return;
    writeAttribute(this, CAPTION, caption || undefined);
    writeAttribute(this, 'aria-label', caption || undefined);
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    // While it is away, the value in effect stays as it is.
    if (name === 'hidden') this.#holder?.tabChanged(this, true);
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (HEADER_PROPERTIES.includes(name)) this.#holder?.tabChanged(this, true);
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    const core = this[CORE];
    const holder = core.isPresent ? holderRound<HudTab>(this) : undefined;
    if (core.scope.scene && !holder) core.report(misplaced('a <hud-tabs>'));
    if (holder !== this.#holder) {
      this.#holder?.tabChanged(this, false);
      this.#holder = holder;
      this.setAway(!!holder);
    }
    holder?.tabChanged(this, true);
  }

  protected override childrenChanged(): void {
    this[CORE].node.invalidate('style');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-tab': HudTab;
  }
}
