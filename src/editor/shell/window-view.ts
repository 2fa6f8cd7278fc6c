import { html, type LitElement, type TemplateResult } from 'lit';
import type { ShowLineEvent } from '../problems/problem-list.js';
import type { EditorSource } from '../problems/source-view.js';
import type { Command } from '../session/commands.js';
import { RegionFocus, tabStopsIn } from './focus.js';
import { isMac } from './shortcuts.js';
import { type Tab, tabList } from './tabs.js';
import type { Workbench } from './workbench.js';

const SIDE_TABS = [
  { id: 'inspector', label: 'Inspector' },
  { id: 'styles', label: 'Styles' },
] as const;

const BOTTOM_TABS = [
  { id: 'timeline', label: 'Timeline' },
  { id: 'source', label: 'Source' },
  { id: 'problems', label: 'Problems' },
] as const;

const ALL_TABS = [...SIDE_TABS, ...BOTTOM_TABS];

type TabId = (typeof ALL_TABS)[number]['id'];

/** Lays the panels out in the editor's shadow root, and knows which tabs are chosen. */
export class WindowView {
  #side: TabId = 'inspector';
  #bottom: TabId = 'timeline';

  constructor(
    private readonly host: LitElement,
    private readonly workbench: Workbench,
  ) {
    const { session } = workbench;
    session.commands.add(...this.#commands());
    session.topics.on(['mode'], () => {
      if (session.mode === 'timeline') this.#bottom = 'timeline';
      host.requestUpdate();
    });
    session.topics.on(['problems'], () => host.requestUpdate());
    session.topics.on(['files'], () => {
      if (workbench.preview.fileErrors.length > 0) this.#choose('problems');
    });
  }

  render(widgets: string | undefined): TemplateResult {
    const { session, preview } = this.workbench;
    // A closed timeline is only a bar.
    const isFolded = this.#bottom === 'timeline' && session.mode !== 'timeline';
    const count = this.workbench.problems.all.length;
    const bottomTabs = BOTTOM_TABS.map((tab) => (tab.id === 'problems' ? { ...tab, count } : tab));
    const problems = html`
      <hud-editor-problems
        .isShowing=${this.#bottom === 'problems'}
        @show-line=${(event: ShowLineEvent) => this.#showLine(event)}
      ></hud-editor-problems>
    `;
    const choose = (id: TabId): void => this.#choose(id);
    return html`
      <div class="window">
        <hud-editor-toolbar class="region"></hud-editor-toolbar>
        <div class="left">
          <hud-editor-palette class="region" .widgets=${widgets}></hud-editor-palette>
          <hud-editor-splitter
            aria-label="Height of the palette"
            side="top"
            variable="--palette"
            size="372"
            min="64"
          ></hud-editor-splitter>
          <hud-editor-hierarchy class="region"></hud-editor-hierarchy>
        </div>
        <hud-editor-splitter
          aria-label="Width of the left panels"
          side="left"
          variable="--left"
          size="250"
          min="160"
          max="520"
        ></hud-editor-splitter>
        <div class="middle ${isFolded ? 'folded' : ''}">
          <hud-editor-viewport class="region">${preview.stage}</hud-editor-viewport>
          <hud-editor-splitter
            aria-label="Height of the bottom panels"
            side="bottom"
            variable="--bottom"
            size="290"
            ?hidden=${isFolded}
          ></hud-editor-splitter>
          <div class="dock region">
            ${tabList<TabId>('Bottom panels', bottomTabs, this.#bottom, choose)}
            ${this.#page(BOTTOM_TABS[0], html`<hud-editor-timeline></hud-editor-timeline>`)}
            ${this.#page(BOTTOM_TABS[1], html`<hud-editor-source .isShowing=${this.#bottom === 'source'}></hud-editor-source>`)}
            ${this.#page(BOTTOM_TABS[2], problems)}
          </div>
        </div>
        <hud-editor-splitter
          aria-label="Width of the right panels"
          side="right"
          variable="--right"
          size="300"
          min="220"
          max="600"
        ></hud-editor-splitter>
        <div class="dock region">
          ${tabList<TabId>('Right panels', SIDE_TABS, this.#side, choose)}
          ${this.#page(SIDE_TABS[0], html`<hud-editor-inspector></hud-editor-inspector>`)}
          ${this.#page(SIDE_TABS[1], html`<hud-editor-styles></hud-editor-styles>`)}
        </div>
        <hud-editor-status></hud-editor-status>
      </div>
    `;
  }

  /** Brings a tab to the front, and moves focus into its page. */
  async show(id: TabId): Promise<void> {
    this.#choose(id);
    await this.host.updateComplete;
    const panel = this.host.renderRoot.querySelector<LitElement>(`#${id} > *`)!;
    await panel.updateComplete;
    const [first] = tabStopsIn(panel);
    (first ?? this.host.renderRoot.querySelector<HTMLElement>(`[aria-controls=${id}]`))?.focus();
  }

  async #showLine({ file, line }: ShowLineEvent): Promise<void> {
    await this.show('source');
    await this.host.renderRoot
      .querySelector<EditorSource>('hud-editor-source')!
      .showLine(file, line);
  }

  #page({ id, label }: Tab<TabId>, panel: TemplateResult): TemplateResult {
    const isHidden = id !== this.#side && id !== this.#bottom;
    return html`<div id=${id} role="tabpanel" aria-label=${label} ?hidden=${isHidden}>
      ${panel}
    </div>`;
  }

  #choose(id: TabId): void {
    if (SIDE_TABS.some((tab) => tab.id === id)) this.#side = id;
    else this.#bottom = id;
    this.host.requestUpdate();
  }

  #commands(): Command[] {
    const { host } = this;
    const regions = new RegionFocus(() => [...host.renderRoot.querySelectorAll('.region')]);
    const menuBar = (): HTMLElement | null | undefined =>
      host.renderRoot
        .querySelector('hud-editor-toolbar')
        ?.shadowRoot?.querySelector<HTMLElement>('hud-editor-menu-bar');
    return [
      ...ALL_TABS.map(({ id, label }, index) => ({
        id: `window.${id}`,
        label: `Go to ${label}`,
        keys: [`Alt+${index + 1}`],
        run: () => this.show(id),
      })),
      { id: 'window.next', label: 'Next panel', keys: ['F6'], run: () => regions.step(1) },
      {
        id: 'window.previous',
        label: 'Previous panel',
        keys: ['Shift+F6'],
        run: () => regions.step(-1),
      },
      {
        id: 'window.menus',
        label: 'Go to the menus',
        keys: ['F10'],
        run: () => menuBar()?.focus(),
      },
    ].map((command) => ({
      ...command,
      // On a Mac, Option with a digit types a sign.
      worksInFields: !(isMac() && command.keys[0]!.startsWith('Alt')),
    }));
  }
}
