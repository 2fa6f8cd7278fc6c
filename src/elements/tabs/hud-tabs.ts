import { clamp } from '../../core/support/basics.js';
import { isDisabled } from '../../core/tree/ancestry.js';
import { keywordType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudControl } from '../base/hud-control.js';
import type { Scope } from '../scope/scope.js';
import { inKindOf, type OptionValue, optionValueType } from '../select/options.js';
import type { HudTab } from '../tab/hud-tab.js';
import { tabHolders } from '../tab/tab-holder.js';
import { showReportedPages } from './reported-pages.js';
import { type BarValues, ORIENTATIONS, TAB_ALIGNMENTS, TabBar } from './tab-bar.js';
import { HeaderInput, ShoulderInput, type Switchable } from './tab-input.js';
import { TabSet } from './tab-set.js';

const BAR_PROPERTIES = ['value', 'orientation', 'headerAlign', 'headerLook'];

const sets = new WeakMap<object, TabSet>();

function keyIn(value: unknown): string | undefined {
  return (value as OptionValue | undefined)?.toString();
}

function readValue(value: unknown, tabs: unknown): string {
  const set = sets.get(tabs as object);
  const shown = set?.find(keyIn(value));
  return (shown ? set?.keyOf(shown) : keyIn(value)) ?? '';
}

/**
 * Shows one `hud-tab` at a time, under a bar of their headers. The shoulder buttons switch them.
 * The skin's styles are `tabs`, `tab-bar`, `tab-list`, `tab-header` and `tab`.
 *
 * @tag hud-tabs
 * @slot - Its tabs.
 * @slot start - Widgets before the headers, such as the prompt of `tab-previous`.
 * @slot end - Widgets after the headers.
 */
export class HudTabs extends HudControl {
  static override styleNames = ['tabs'];

  /** The `value` of the tab that shows. While it names none that can be chosen, the first shows. */
  @hudProperty({ type: optionValueType, affects: 'none', read: readValue }) value!: string;
  /** `vertical` puts the headers in a column, at the side where lines start. */
  @hudProperty({ type: keywordType(ORIENTATIONS), affects: 'style', initial: 'horizontal' })
  orientation!: BarValues['orientation'];
  /** Where the headers lie along the bar. With `stretch` they fill it. */
  @hudProperty({ type: keywordType(TAB_ALIGNMENTS), affects: 'style', initial: 'start' })
  headerAlign!: BarValues['headerAlign'];
  /** A style of the skin for its headers. */
  @hudProperty({ affects: 'none' }) headerLook: string | undefined;
  /** The action that shows the tab before. Blank for none. */
  @hudProperty({ affects: 'none', initial: 'tab-previous' }) actionPrevious!: string;
  /** The action that shows the tab after. Blank for none. */
  @hudProperty({ affects: 'none', initial: 'tab-next' }) actionNext!: string;

  readonly #set = new TabSet();
  readonly #bar = new TabBar(this[CORE], (tab, player) => this.#onHeaderClick(tab, player));
  readonly #shoulders: readonly ShoulderInput[];
  readonly #refresh = { run: (): void => this.#showSelected() };

  constructor() {
    super();
    const core = this[CORE];
    const switchable: Switchable = {
      core,
      bar: this.#bar.node,
      page: () => this.#selected?.[CORE].node,
      step: (count, wraps, player) => this.#step(count, wraps, player),
    };
    this.#shoulders = [false, true].map((isGlobal) => new ShoulderInput(switchable, isGlobal));
    this.#subscribe();
    this.#bar.listNode.setProcessors([new HeaderInput(switchable)]);
    sets.set(this, this.#set);
    showReportedPages(this, this.#set, (tab, player) => this.#choose(tab, player));
    tabHolders.set(this, {
      tabChanged: (tab: HudTab, isMember) => {
        this.#set.setMember(tab, isMember);
        core.schedule(this.#refresh);
      },
    });
  }

  protected override get takesFocus(): boolean {
    return false;
  }

  get #selected(): HudTab | undefined {
    return this.#set.find(keyIn(this[CORE].values.current.value));
  }

  /** Gives a player's focus to the selected tab's header. */
  override focus(options?: FocusOptions & { player?: number }): void {
    this[CORE].scope.stage?.update();
    this.#bar.selected?.focus(options);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    this.#bar.attach(root);
    return root;
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    this[CORE].schedule(this.#refresh);
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (BAR_PROPERTIES.includes(name)) this[CORE].schedule(this.#refresh);
    if (name === 'actionPrevious' || name === 'actionNext') this.#subscribe();
  }

  protected override restyled(): void {
    this.#bar.restyle();
  }

  protected override resized(): void {
    this.#bar.revealSelected();
  }

  #subscribe(): void {
    for (const input of this.#shoulders)
      this.addInputProcessor(input.setActions(this.actionPrevious, this.actionNext));
  }

  #showSelected(): void {
    const selected = this.#selected;
    const { all } = this.#set;
    for (const tab of all) tab.setAway(tab !== selected);
    this.#bar.show(all, selected);
    this[CORE].syncForm();
  }

  #step(count: number, wraps: boolean, player: number): boolean {
    const { usable } = this.#set;
    const place = usable.indexOf(this.#selected!) + count;
    const tab = usable.at(wraps ? place % usable.length : clamp(place, 0, usable.length - 1));
    return !!tab && this.#choose(tab, player);
  }

  #onHeaderClick(tab: HudTab, player: number): void {
    if (!isDisabled(tab[CORE].node)) this.#choose(tab, player);
  }

  #choose(tab: HudTab, player: number): boolean {
    const core = this[CORE];
    if (tab === this.#selected) return false;
    const value = inKindOf(core.values.rest('value'), this.#set.keyOf(tab));
    this.#set.hold(tab);
    core.schedule(this.#refresh);
    this.editValue('value', value, player);
    this.commitValue('value', value, player);
    core.scope.stage?.update();
    return true;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-tabs': HudTabs;
  }
}
