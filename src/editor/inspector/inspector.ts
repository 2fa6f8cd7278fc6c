import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { attributeOf, childrenOf, type SceneNode } from '../document/scene-tree.js';
import { field } from '../fields/field.js';
import { CHEVRON } from '../fields/icons.js';
import { isWidget, kindOf } from '../hierarchy/kinds.js';
import { rename } from '../hierarchy/rename.js';
import { tagIcon } from '../hierarchy/tag-icons.js';
import { define } from '../shell/define.js';
import { EditorPanel } from '../shell/editor-panel.js';
import { focusedElement } from '../shell/focus.js';
import { icon } from '../shell/icon.js';
import { controls } from '../shell/theme.js';
import { OpenSkin } from '../styles/open-skin.js';
import './binding-picker.js';
import type { BindingPicker } from './binding-picker.js';
import { eventsOf } from './events.js';
import { groupsFor } from './groups.js';
import { inspectorStyles } from './inspector-styles.js';
import { partsOf, partsTitle } from './parts.js';
import { captionFor, type Inspection, propertyRow } from './rows.js';
import { staggerRow, takesStagger } from './stagger.js';
import {
  attributeRow,
  contentRow,
  newAttributeRow,
  otherAttributes,
  takesContent,
} from './written-rows.js';

/** Something under a heading. It is rendered only while it shows. */
interface Item {
  /** What a search finds it by. No other in its section has the same. */
  readonly words: string;
  readonly render: () => unknown;
}

interface Section {
  readonly title: string;
  readonly startsOpen: boolean;
  readonly items: readonly Item[];
}

/** What a search finds a property's rows by. */
function wordsFor(attribute: string): string {
  return `${attribute} ${captionFor(attribute)}${takesStagger(attribute) ? ' stagger' : ''}`;
}

function sectionsFor(inspection: Inspection, nodes: readonly SceneNode[], kind: string): Section[] {
  const only = nodes.length === 1 ? nodes[0] : undefined;
  const [own, ...common] = groupsFor(nodes, kind).map(({ declarations, ...group }) => ({
    ...group,
    items: declarations.map((declaration) => ({
      words: wordsFor(declaration.attribute),
      render: (): unknown => [
        propertyRow(inspection, nodes, declaration),
        staggerRow(inspection, nodes, declaration.attribute),
      ],
    })),
  }));
  if (nodes.every(takesContent))
    own!.items.unshift({ words: 'text content', render: () => contentRow(inspection, nodes) });

  const sections: Section[] = [own!];
  const parts = only && partsTitle(only);
  if (parts) {
    const items = [{ words: 'template', render: () => partsOf(inspection, only) }];
    sections.push({ title: parts, startsOpen: true, items });
  }
  if (only && isWidget(only.tag)) {
    const items = [{ words: 'actions commands', render: () => eventsOf(inspection, only) }];
    sections.push({ title: 'Events', startsOpen: childrenOf(only, 'hud-on').length > 0, items });
  }
  const others = otherAttributes(nodes);
  const items = [
    ...others.map((name) => ({ words: name, render: () => attributeRow(inspection, nodes, name) })),
    { words: 'new attribute', render: () => newAttributeRow(inspection, nodes) },
  ];
  return [...sections, ...common, { title: 'Other attributes', startsOpen: !!others[0], items }];
}

/**
 * The properties of the selection, from their declarations.
 *
 * @internal
 */
export class InspectorPanel extends EditorPanel {
  static override styles = [controls, inspectorStyles];

  protected readonly topics = ['text', 'selection', 'mode', 'pose'] as const;
  @state() private query = '';
  /** The sections that the user has opened or closed. */
  readonly #chosen = new Map<string, boolean>();
  /** Those that opened by themselves stay open while the selection lasts, whatever is reset in them. */
  #opened = { selection: '', titles: new Set<string>() };
  #hadFocus = false;
  /** The text that the bindings' samples were last read for, after the preview had caught up. */
  #sampled: unknown;

  protected override firstUpdated(): void {
    OpenSkin.of(this.session).loadListeners.add(() => this.requestUpdate());
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.matches(':focus-within');
  }

  protected override render(): TemplateResult {
    const { session, preview } = this;
    const skin = OpenSkin.of(session);
    const nodes = session.selection;
    const [first] = nodes;
    if (!first) return html`<p class="hint">Select a widget to see its properties.</p>`;
    const selection = nodes.map(({ key }) => key).join();
    if (selection !== this.#opened.selection) this.#opened = { selection, titles: new Set() };

    const picker = () => this.renderRoot.querySelector<BindingPicker>('hud-editor-binding-picker')!;
    const pick: Inspection['pick'] = (request) => void picker().open(request);
    const isAlike = nodes.every(({ tag }) => tag === first.tag);
    const kind = isAlike ? kindOf(first) : 'Shared';
    const { files } = this.workbench;
    const all = sectionsFor({ session, preview, files, skin, pick }, nodes, kind);
    const sections = all.map((each) => this.#narrow(each)).filter(({ items }) => items.length > 0);
    const renderSection = (section: Section) => this.#renderSection(section);
    return html`
      <div class="top">
        <span class="what" title=${isAlike ? `<${first.tag}>` : nothing}>
          ${isAlike ? tagIcon(first.tag) : nothing}${nodes[1] ? `${nodes.length} selected` : kind}
        </span>
        ${nodes[1] ? nothing : keyed(selection, this.#renderId(first))}
        <input
          type="search"
          aria-label="Search properties"
          placeholder="Search properties"
          .value=${this.query}
          @input=${({ target }: Event) => (this.query = (target as HTMLInputElement).value)}
        />
      </div>
      <div class="sections" tabindex="-1">
        ${keyed(
          selection,
          repeat(sections, ({ title }) => title, renderSection),
        )}
        ${sections[0] ? nothing : html`<p class="hint">No property has that name.</p>`}
      </div>
      <hud-editor-binding-picker></hud-editor-binding-picker>
    `;
  }

  protected override updated(): void {
    // A button that removes its own row must not drop the keyboard out of the editor.
    if (this.#hadFocus && !focusedElement())
      this.renderRoot.querySelector<HTMLElement>('.sections')?.focus({ preventScroll: true });
    const { tree } = this.session.scene;
    if (this.#sampled === tree || !this.renderRoot.querySelector('.binding')) return;
    this.#sampled = tree;
    void this.preview.stage.settled.then(() => this.requestUpdate());
  }

  #narrow(section: Section): Section {
    const query = this.query.trim().toLowerCase();
    const matches = (words: string): boolean => words.toLowerCase().includes(query);
    if (section.title.toLowerCase().startsWith(query)) return section;
    return { ...section, items: section.items.filter(({ words }) => matches(words)) };
  }

  #renderId(node: SceneNode): TemplateResult {
    const { session } = this;
    return field({
      label: 'Id',
      value: attributeOf(node, 'id'),
      placeholder: 'no id',
      isDisabled: session.isLocked,
      onChange(id = '') {
        if (!rename(session, node, id)) throw new Error(session.notice);
      },
    });
  }

  #renderSection({ title, startsOpen, items }: Section): TemplateResult {
    const { titles } = this.#opened;
    if (startsOpen) titles.add(title);
    const isOpen = this.query.trim() !== '' || (this.#chosen.get(title) ?? titles.has(title));
    const toggle = (): void => {
      this.#chosen.set(title, !isOpen);
      this.requestUpdate();
    };
    const renderItems = () =>
      repeat(
        items,
        ({ words }) => words,
        ({ render }) => render(),
      );
    return html`<section>
      <h3>
        <button class="quiet" aria-expanded=${isOpen} @click=${toggle}>
          ${icon(CHEVRON)}${title}
        </button>
      </h3>
      ${isOpen ? html`<div class="body">${renderItems()}</div>` : nothing}
    </section>`;
  }
}

define('hud-editor-inspector', InspectorPanel);
