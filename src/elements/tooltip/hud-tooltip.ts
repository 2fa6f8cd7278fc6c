import type { CSSResultGroup } from 'lit';
import type { WidgetNode } from '../../core/tree/node.js';
import { CORE } from '../base/declarations.js';
import type { Semantics } from '../base/semantics.js';
import { stamp } from '../base/templates.js';
import { coreOf, elementOf } from '../base/widget-core.js';
import { Anchoring } from '../popup/anchoring.js';
import { popupStyles } from '../popup/popup-styles.js';
import { Popup, POPUP_LEVELS } from '../popup/popup.js';
import { spokenText } from '../popup/spoken-text.js';
import { register } from '../register.js';
import { serve, type Served } from '../scope/scope-provider.js';
import { HudStack } from '../stack/define.js';
import { TextWidget } from '../text/text-widget.js';

export const TOOLTIP_GAP = 8;
const WIDEST = 320;
const SEMANTICS = { role: 'tooltip' };
const mistakes = new WeakMap<HTMLTemplateElement, Set<string>>();

/**
 * The tooltip of one widget, made when it is wanted and thrown away afterwards.
 *
 * @internal
 */
export class HudTooltip extends TextWidget {
  static override styleNames = ['tooltip'];
  static override styles: CSSResultGroup = popupStyles;

  readonly popup = new Popup(this, { level: POPUP_LEVELS.tooltip, borrowsScope: true });
  #content: HudStack | undefined;
  #served: Served | undefined;

  /** A closed tooltip in a widget's scene, out of the way of the author's markup. */
  static create(invoker: WidgetNode, template: HTMLTemplateElement | undefined): HudTooltip {
    register('hud-tooltip', HudTooltip);
    const tooltip = Object.assign(new HudTooltip(), { overflow: 'wrap', maxWidth: WIDEST });
    tooltip.popup.borrow(invoker);
    elementOf(invoker.scene!.root).shadowRoot?.append(tooltip);
    if (template) tooltip.#fill(template, invoker);
    return tooltip;
  }

  /** All the text that its template shows. */
  get spoken(): string {
    return spokenText(this[CORE].node.children);
  }

  show(invoker: WidgetNode, player: number, updated: () => void, closed: () => void): void {
    const follow = (): boolean => {
      updated();
      return anchoring.follow();
    };
    const signal = this.popup.open({ invoker, player, follow, closed });
    if (!signal) return;
    const placements = ['top', 'bottom', 'right', 'left'] as const;
    const anchor = { node: invoker, placements, gap: TOOLTIP_GAP };
    const anchoring: Anchoring = new Anchoring(this.popup, anchor, signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#served?.withdraw();
    this.#served = undefined;
  }

  protected override get semantics(): Semantics {
    return SEMANTICS;
  }

  protected override restyled(): void {
    super.restyled();
    const { top, right, bottom, left } = this.resolveLook().padding;
    if (this.#content) this.#content.padding = `${top} ${right} ${bottom} ${left}`;
  }

  /** Each copy of a template has its own ids, and a mistake in it is reported once. */
  #fill(template: HTMLTemplateElement, invoker: WidgetNode): void {
    const content = (this.#content = Object.assign(new HudStack(), { gap: 4, maxWidth: WIDEST }));
    const idOwners = [content, ...coreOf(invoker).scope.idOwners];
    const reported = mistakes.get(template) ?? new Set<string>();
    mistakes.set(template, reported);
    this.append(content);
    this.#served = serve(content, (outer) => ({ ...outer, idOwners, reported }), false);
    stamp(template, content);
  }
}
