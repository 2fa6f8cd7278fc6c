import { slotNamed, writeAttribute } from '../../browser/dom.js';
import { inflate, offset } from '../../core/geometry/rect.js';
import { clamp } from '../../core/support/basics.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Task } from '../../core/tree/pipeline.js';
import { CORE } from '../base/declarations.js';
import { answersFor } from '../base/error-reporter.js';
import type { WidgetCore } from '../base/widget-core.js';
import { playerOf } from '../events.js';
import type { HudTab } from '../tab/hud-tab.js';
import { HudTabHeader } from './hud-tab-header.js';

export const ORIENTATIONS = ['horizontal', 'vertical'] as const;
export const TAB_ALIGNMENTS = ['start', 'center', 'end', 'stretch'] as const;

/** The properties of a `hud-tabs` that shape its bar. */
export interface BarValues {
  readonly orientation: (typeof ORIENTATIONS)[number];
  readonly headerAlign: (typeof TAB_ALIGNMENTS)[number];
  readonly headerLook: string | undefined;
  readonly ariaLabel: string | null | undefined;
}

const HEADER_GAP = 6;
/** So much of the next header shows beside the selected one, which tells that there are more. */
const PEEK = 32;

/** The widgets in the shadow root of a `hud-tabs`: a bar whose headers scroll, then the pages. */
export class TabBar implements Task {
  readonly #frame = document.createElement('hud-stack');
  readonly #bar = document.createElement('hud-stack');
  readonly #view = document.createElement('hud-scroll-view');
  readonly #list = document.createElement('hud-stack');
  readonly #headers = new Map<HudTab, HudTabHeader>();
  #selected: HudTabHeader | undefined;

  constructor(
    private readonly core: WidgetCore,
    private readonly onClick: (tab: HudTab, player: number) => void,
  ) {
    Object.assign(this.#frame, { width: '100%', height: '100%', navGroup: true });
    Object.assign(this.#bar, { look: 'tab-bar', alignItems: 'center' });
    Object.assign(this.#view, { grow: 1, shrink: 1, alignSelf: 'stretch', focusable: false });
    Object.assign(this.#list, { look: 'tab-list', gap: HEADER_GAP, role: 'tablist' });
    this.#list.minWidth = this.#list.minHeight = '100%';
    this.#view.append(this.#list);
    this.#bar.append(slotNamed('start'), this.#view, slotNamed('end'));
    this.#frame.append(this.#bar, document.createElement('slot'));
  }

  /** The headers, with what is slotted beside them. */
  get node(): WidgetNode {
    return this.#bar[CORE].node;
  }

  get listNode(): WidgetNode {
    return this.#list[CORE].node;
  }

  /** @internal */
  get selected(): HudTabHeader | undefined {
    return this.#selected;
  }

  get #values(): BarValues {
    return this.core.values.current as unknown as BarValues;
  }

  attach(root: ParentNode): void {
    root.prepend(this.#frame);
    // A child whose `slot` changes is never disconnected, so nothing else would tell.
    root.addEventListener('slotchange', () => {
      for (const holder of [this.#bar, this.#frame]) this.core.scope.stage?.childrenChanged(holder);
    });
  }

  /** Brings it into line with the properties and the look of the `hud-tabs`. */
  restyle(): void {
    const { orientation, headerAlign, ariaLabel } = this.#values;
    const { top, right, bottom, left } = this.core.node.look.padding;
    const [along, across] = orientation === 'vertical' ? ['column', 'row'] : ['row', 'column'];
    Object.assign(this.#frame, { direction: across, padding: `${top} ${right} ${bottom} ${left}` });
    Object.assign(this.#bar, { direction: along, states: orientation });
    Object.assign(this.#list, { direction: along, states: orientation, ariaLabel });
    this.#list.justifyContent = headerAlign === 'stretch' ? 'normal' : headerAlign;
    this.#view.axis = orientation === 'vertical' ? 'y' : 'x';
    writeAttribute(this.#list, 'aria-orientation', orientation);
  }

  /** Gives each tab a header, in order. */
  show(tabs: readonly HudTab[], selected: HudTab | undefined): void {
    const kept = new Set(tabs);
    for (const [tab, header] of this.#headers) {
      if (kept.has(tab)) continue;
      header.remove();
      this.#headers.delete(tab);
    }
    let next = this.#list.firstElementChild;
    for (const tab of tabs) {
      const header = this.#headers.get(tab) ?? this.#createHeader(tab);
      header.standFor(tab);
      this.#dress(header, tab, tab === selected);
      if (header === next) next = header.nextElementSibling;
      else this.#list.insertBefore(header, next);
      header.ariaControlsElements = [tab];
    }
    const previous = this.#selected;
    this.#selected = selected && this.#headers.get(selected);
    if (this.#selected === previous) return;
    this.core.scope.stage?.input.focusabilityChanged();
    this.revealSelected();
  }

  readonly revealSelected = (): void => this.core.node.scene?.pipeline.schedule(this);

  /** Scrolls to the selected header, once layout has placed it. */
  run(): void {
    const header = this.#selected?.[CORE].node;
    const { scene } = this.core.node;
    if (!header || !scene?.isShowing) return;
    if (scene.layout.isDirty) {
      this.revealSelected();
      return;
    }
    const view = this.#view[CORE].node;
    const side = view.scrollsX ? 'width' : 'height';
    const peek = clamp((view.box[side] - header.box[side]) / 2, 0, PEEK);
    const rect = inflate(offset(header.box, header.layout), peek);
    for (const processor of view.processors) processor.reveal?.(rect);
  }

  #createHeader(tab: HudTab): HudTabHeader {
    const header = Object.assign(new HudTabHeader(), { onResized: this.revealSelected });
    answersFor.set(header, this.core);
    header.verticalAlign = 'middle';
    header.addEventListener('click', (click) => {
      header.takeFocus(playerOf(click));
      this.onClick(tab, playerOf(click));
    });
    this.#headers.set(tab, header);
    return header;
  }

  #dress(header: HudTabHeader, tab: HudTab, isSelected: boolean): void {
    const { orientation, headerAlign, headerLook } = this.#values;
    const { text, markup, states = '', hidden, disabled, lang, ownName } = tab;
    const { node } = header[CORE];
    Object.assign(header, {
      text,
      markup,
      hidden,
      disabled,
      lang: lang || undefined,
      ariaLabel: ownName,
      states: `${orientation} ${states}`,
      look: headerLook,
      grow: headerAlign === 'stretch' ? 1 : 0,
      textAlign: orientation === 'vertical' ? 'start' : 'center',
    });
    node.setState('selected', isSelected);
    // The page is named in the header's style phase.
    if (!tab.ariaLabel) node.invalidate('style');
  }
}
