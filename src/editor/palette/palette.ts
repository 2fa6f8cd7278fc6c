import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Point } from '../../index.js';
import { followDrag, isOver } from '../fields/dragging.js';
import type { HierarchyPanel } from '../hierarchy/hierarchy.js';
import { nameOf } from '../hierarchy/kinds.js';
import { obstacleTo } from '../hierarchy/restructure.js';
import { tagIcon } from '../hierarchy/tag-icons.js';
import { cssVariables } from '../shell/css-variables.js';
import { define } from '../shell/define.js';
import { EditorPanel } from '../shell/editor-panel.js';
import { controls } from '../shell/theme.js';
import type { EditorViewport } from '../viewport/viewport.js';
import { addEntry, type Target } from './add-entry.js';
import { catalogueFor, type Entry } from './catalogue.js';
import { paletteStyles } from './palette-styles.js';
import { stageTarget } from './stage-target.js';

/**
 * The widgets that can be added, by a click, by Enter, or by a drag to the stage or the hierarchy.
 *
 * @internal
 */
export class PalettePanel extends EditorPanel {
  static override styles = [controls, paletteStyles];

  /** Tags of the game's own to offer, with spaces between them. */
  @property() widgets: string | undefined;
  protected readonly topics = ['text', 'mode'] as const;
  @state() private query = '';
  /** The one entry that Tab stops at. */
  @state() private current: string | undefined;
  @state() private dragged: { entry: Entry; point: Point; target?: Target } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.session.commands.add({
      id: 'edit.add',
      label: 'Add a widget…',
      keys: ['Mod+K'],
      worksInFields: true,
      isEnabled: () => !this.session.isLocked,
      run: () => {
        const search = this.renderRoot.querySelector('input')!;
        search.focus();
        search.select();
      },
    });
  }

  get #groups(): [string, Entry[]][] {
    const query = this.query.trim().toLowerCase();
    const words = this.widgets?.toLowerCase().match(/[a-z][a-z\d._-]*/g) ?? [];
    const ownTags = words.filter((word) => word.includes('-'));
    const matches = ({ name, tag }: Entry) => `${name} ${tag}`.toLowerCase().includes(query);
    return Object.entries(catalogueFor(this.session.scene, ownTags))
      .map(([group, entries]): [string, Entry[]] => [group, entries.filter(matches)])
      .filter(([, entries]) => entries.length > 0);
  }

  protected override render(): TemplateResult {
    const groups = this.#groups;
    const entries = groups.flatMap(([, each]) => each);
    const stop = entries.find(({ name }) => name === this.current) ?? entries[0];
    return html`
      <div class="bar">
        <h2 id="heading">Palette</h2>
        <input
          type="search"
          aria-label="Search widgets"
          placeholder="Search"
          @input=${({ target }: Event) => (this.query = (target as HTMLInputElement).value)}
          @keydown=${this.#pressInSearch}
        />
      </div>
      <div class="entries" role="toolbar" aria-labelledby="heading" @keydown=${this.#pressOnEntry}>
        ${groups.map(
          ([group, members]) =>
            html`<div role="group" aria-label=${group}>
              <h3 aria-hidden="true">${group}</h3>
              ${members.map((entry) => this.#renderEntry(entry, entry === stop))}
            </div>`,
        )}
      </div>
      ${stop ? nothing : html`<p class="hint">No widget has that name.</p>`} ${this.#renderGhost()}
    `;
  }

  #renderEntry(entry: Entry, isStop: boolean): TemplateResult {
    // A pointer's click comes by way of its press, which may have become a drag.
    const click = ({ detail }: MouseEvent) => detail === 0 && addEntry(this.session, entry);
    return html`<button
      class="quiet"
      title=${`<${entry.tag}>`}
      tabindex=${isStop ? 0 : -1}
      aria-disabled=${this.session.isLocked}
      @focus=${() => (this.current = entry.name)}
      @click=${click}
      @pointerdown=${(event: PointerEvent) => this.#press(event, entry)}
    >
      ${tagIcon(entry.tag)}<span>${entry.name}</span>
    </button>`;
  }

  #renderGhost(): unknown {
    if (!this.dragged) return nothing;
    const { entry, point, target } = this.dragged;
    const parent = target?.place.parent;
    return html`<div class="ghost" ${cssVariables({ '--x': point.x, '--y': point.y })}>
      ${tagIcon(entry.tag)}${entry.name}
      ${parent ? html`<span>in ${nameOf(parent)}</span>` : nothing}
    </div>`;
  }

  readonly #pressInSearch = (event: KeyboardEvent): void => {
    if (event.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    const entries = this.#groups.flatMap(([, each]) => each);
    const query = this.query.trim().toLowerCase();
    const best =
      entries.find(({ name }) => name.toLowerCase() === query) ??
      entries.find(({ name }) => name.toLowerCase().startsWith(query)) ??
      entries[0];
    if (event.key === 'ArrowDown') this.renderRoot.querySelector('button')?.focus();
    else if (best && query) addEntry(this.session, best);
  };

  readonly #pressOnEntry = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const buttons = [...this.renderRoot.querySelectorAll('button')];
    const from = event.target as HTMLButtonElement;
    const index = buttons.indexOf(from);
    const isInLine = ({ offsetLeft }: HTMLElement): boolean => offsetLeft === from.offsetLeft;
    const targets: Record<string, HTMLElement | null | undefined> = {
      ArrowLeft: buttons[index - 1],
      ArrowRight: buttons[index + 1],
      ArrowUp: buttons.slice(0, index).findLast(isInLine) ?? this.renderRoot.querySelector('input'),
      ArrowDown: buttons.slice(index + 1).find(isInLine),
      Home: buttons[0],
      End: buttons.at(-1),
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    targets[event.key]?.focus();
  };

  #press(press: PointerEvent, entry: Entry): void {
    if (press.button !== 0) return;
    followDrag(press, {
      click: () => addEntry(this.session, entry),
      move: (point) => (this.dragged = { entry, point, target: this.#aim(entry, point) }),
      end: (point) => {
        const target = this.#aim(entry, point);
        this.#aim(entry, undefined);
        this.dragged = undefined;
        if (target) addEntry(this.session, entry, target);
      },
    });
  }

  #aim({ tag }: Entry, point: Point | undefined): Target | undefined {
    const panels = this.getRootNode() as ParentNode;
    const hierarchy = panels.querySelector<HierarchyPanel>('hud-editor-hierarchy');
    const place = hierarchy?.aim(point, (each) => obstacleTo(each, [tag]));
    const viewport = panels.querySelector<EditorViewport>('hud-editor-viewport');
    const isOnStage = !place && point && viewport && isOver(viewport, point);
    const onStage = isOnStage ? stageTarget(this.workbench, tag, point) : undefined;
    viewport?.showDrop(onStage?.place);
    return place ? { place } : onStage;
  }
}

define('hud-editor-palette', PalettePanel);
