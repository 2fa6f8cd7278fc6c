import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Point } from '../../index.js';
import type { Place } from '../document/element-edits.js';
import type { NodeKey } from '../document/scene-tree.js';
import { followDrag, isOver } from '../fields/dragging.js';
import { CHEVRON, DELETE } from '../fields/icons.js';
import { cssVariables } from '../shell/css-variables.js';
import { define } from '../shell/define.js';
import { EditorPanel } from '../shell/editor-panel.js';
import { icon } from '../shell/icon.js';
import { controls } from '../shell/theme.js';
import { SceneClipboard } from './clipboard.js';
import { structureCommands } from './commands.js';
import { hierarchyStyles, ROW_HEIGHT } from './hierarchy-styles.js';
import { kindOf, nameOf } from './kinds.js';
import { type DropSpot, Outline, type Row } from './outline.js';
import { movableSelection } from './places.js';
import { moveNodes, obstacleToMove } from './rearrange.js';
import { renameBox } from './rename-box.js';
import { rename } from './rename.js';
import { tagIcon } from './tag-icons.js';
import { TreeCursor } from './tree-cursor.js';

const BUTTONS = {
  'selection.prefab': tagIcon('template'),
  'selection.duplicate': icon('M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3'),
  'selection.delete': icon(DELETE),
};
/** The rows that are made beyond those in view, on each side. */
const SPARE_ROWS = 30;

/**
 * The file's elements as a tree. Only the rows near the view are made.
 *
 * @internal
 */
export class HierarchyPanel extends EditorPanel {
  static override styles = [controls, hierarchyStyles];

  protected readonly topics = ['text', 'selection', 'mode'] as const;
  @state() private renaming: NodeKey | undefined;
  @state() private drop: (DropSpot & { isRefused: boolean }) | undefined;
  readonly #outline = new Outline();
  #cursor!: TreeCursor;
  #connection = new AbortController();
  /** The row that was last scrolled to. */
  #shown = '';

  get #tree(): HTMLElement | null {
    return this.renderRoot.querySelector<HTMLElement>('.tree');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { session } = this;
    const { signal } = (this.#connection = new AbortController());
    const clipboard = new SceneClipboard(session);
    clipboard.listen((this.getRootNode() as ShadowRoot).host, signal);
    session.commands.add(...structureCommands(this.workbench, clipboard), {
      id: 'selection.rename',
      label: 'Rename',
      keys: ['F2'],
      isEnabled: () => !session.isLocked && session.selection.length > 0,
      run: () => this.#startRenaming(),
    });
    this.#cursor = new TreeCursor(session, this.#outline);
    const stopFollowing = session.topics.on(['selection'], () => this.#cursor.followSelection());
    const sizes = new ResizeObserver(() => this.requestUpdate());
    sizes.observe(this);
    signal.addEventListener('abort', () => {
      stopFollowing();
      sizes.disconnect();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  /** Marks where something that is dragged would land, and returns that place. Off the tree there is none. */
  aim(point?: Point, obstacleTo?: (place: Place) => string | undefined): Place | undefined {
    const tree = this.#tree!;
    this.drop = undefined;
    if (!point || !isOver(tree, point)) return undefined;
    const { top, bottom } = tree.getBoundingClientRect();
    const height = (point.y - top + tree.scrollTop) / ROW_HEIGHT;
    const spot = this.#outline.spotAt(this.session.scene, height);
    this.drop = { ...spot, isRefused: !!obstacleTo?.(spot.place) };
    if (point.y < top + ROW_HEIGHT / 2) tree.scrollTop -= ROW_HEIGHT / 2;
    if (point.y > bottom - ROW_HEIGHT / 2) tree.scrollTop += ROW_HEIGHT / 2;
    return spot.place;
  }

  protected override render(): TemplateResult {
    const rows = this.#outline.rowsOf(this.session.scene);
    const cursor = this.#cursor.row;
    const selected = new Set(this.session.selection);
    const first = Math.floor((this.#tree?.scrollTop ?? 0) / ROW_HEIGHT) - SPARE_ROWS;
    const last = first + this.clientHeight / ROW_HEIGHT + 2 * SPARE_ROWS;
    const near = rows.filter((row) => (row.index >= first && row.index <= last) || row === cursor);
    return html`
      <div class="bar">
        <h2 id="heading">Hierarchy</h2>
        ${Object.entries(BUTTONS).map(([id, picture]) => this.#renderButton(id, picture))}
      </div>
      <div
        class="tree"
        role="tree"
        tabindex="0"
        aria-labelledby="heading"
        aria-multiselectable="true"
        aria-activedescendant=${cursor ? `row-${cursor.node.key}` : nothing}
        @scroll=${() => this.requestUpdate()}
        @keydown=${this.#pressKey}
        @pointerdown=${this.#press}
        @dblclick=${this.#doubleClick}
      >
        <div class="rows" ${cssVariables({ '--count': rows.length })}>
          ${repeat(
            near,
            ({ node }) => node.key,
            (row) => this.#renderRow(row, selected.has(row.node), row === cursor),
          )}
        </div>
      </div>
    `;
  }

  protected override updated(): void {
    const { row } = this.#cursor;
    const shown = `${row?.node.key ?? ''} ${row?.index ?? ''}`;
    if (row && shown !== this.#shown) {
      const tree = this.#tree!;
      const top = row.index * ROW_HEIGHT;
      const least = top + ROW_HEIGHT - tree.clientHeight;
      tree.scrollTop = Math.min(top, Math.max(tree.scrollTop, least));
    }
    this.#shown = shown;
    const input = this.renderRoot.querySelector('input');
    if (!input || input.matches(':focus')) return;
    input.focus();
    input.select();
  }

  #renderButton(id: string, picture: TemplateResult): TemplateResult {
    const { commands } = this.session;
    const { label } = commands.get(id)!;
    return html`<button
      class="quiet"
      aria-label=${label}
      title=${label}
      aria-disabled=${!commands.isEnabled(id)}
      @click=${() => commands.run(id)}
    >
      ${picture}
    </button>`;
  }

  #renderRow(row: Row, isSelected: boolean, isCursor: boolean): TemplateResult {
    const { node, isExpanded } = row;
    const [name, kind] = [nameOf(node), kindOf(node)];
    const drop = this.drop?.row === row ? this.drop : undefined;
    const classes = {
      cursor: isCursor,
      refused: !!drop?.isRefused,
      unseen: node.attributes.has('hidden') && node.tag !== 'hud-scene',
      prefab: node.tag === 'template' || node.tag === 'hud-instance',
    };
    const caption = html`<span class="name">${name}</span>
      <span class="kind" data-text=${name === kind ? '' : kind}></span>`;
    return html`<div
      id="row-${node.key}"
      class="row ${classMap(classes)}"
      role="treeitem"
      aria-label=${name}
      aria-description=${kind}
      aria-level=${row.level}
      aria-posinset=${row.position}
      aria-setsize=${row.count}
      aria-expanded=${isExpanded ?? nothing}
      aria-selected=${isSelected}
      data-drop=${drop?.side ?? nothing}
      ${cssVariables({ '--index': row.index, '--level': row.level })}
    >
      <span class="twisty">${isExpanded === undefined ? nothing : icon(CHEVRON)}</span>
      ${tagIcon(node.tag)} ${node.key === this.renaming ? this.#renderRenaming(row) : caption}
    </div>`;
  }

  #renderRenaming({ node }: Row): TemplateResult {
    return renameBox(node, {
      // The box loses focus once it has been closed, which must not rename again.
      commit: (id) => this.renaming !== node.key || rename(this.session, node, id),
      close: (byKey) => {
        this.renaming = undefined;
        if (byKey) this.#tree!.focus();
      },
    });
  }

  #startRenaming(): void {
    this.#cursor.followSelection();
    this.renaming = this.session.selection.at(-1)?.key;
  }

  /** The row that a press is on, unless it is in the box for a new name. */
  #rowAt({ target }: Event): Row | undefined {
    const id = target instanceof HTMLInputElement || (target as Element).closest('.row')?.id;
    return this.#outline.rowsOf(this.session.scene).find(({ node }) => `row-${node.key}` === id);
  }

  readonly #pressKey = (event: KeyboardEvent): void => {
    if (event.target !== this.#tree) return;
    if (event.key === 'Enter') this.session.commands.run('selection.rename');
    else if (!this.#cursor.press(event)) return;
    event.preventDefault();
    this.requestUpdate();
  };

  readonly #doubleClick = (event: MouseEvent): void => {
    if (this.#rowAt(event) && !(event.target as Element).closest('.twisty'))
      this.session.commands.run('selection.rename');
  };

  readonly #press = (event: PointerEvent): void => {
    const { session } = this;
    const row = this.#rowAt(event);
    if (!row || event.button !== 0) return;
    if (row.isExpanded !== undefined && (event.target as Element).closest('.twisty')) {
      this.#outline.setExpanded(row.node, !row.isExpanded);
      this.requestUpdate();
      return;
    }
    // A press on one of several may be the start of dragging them all.
    const waits = session.selection.includes(row.node);
    if (!waits) this.#cursor.choose(row, event);
    const aim = (point?: Point) =>
      this.aim(point, (place) => obstacleToMove(movableSelection(session), place));
    followDrag(event, {
      click: () => waits && this.#cursor.choose(row, event),
      move: aim,
      end: (point) => {
        const [place, nodes] = [aim(point), movableSelection(session)];
        aim();
        if (place && nodes.length > 0) moveNodes(this.workbench, nodes, place);
      },
    });
  };
}

define('hud-editor-hierarchy', HierarchyPanel);
