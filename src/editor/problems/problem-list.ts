import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { EditorPanel } from '../shell/editor-panel.js';
import { indexAfterKey } from '../shell/focus.js';
import { icon } from '../shell/icon.js';
import { controls } from '../shell/theme.js';
import { baseName } from '../support.js';
import { lineAt } from './lines.js';
import type { Problem } from './problem-log.js';

const WARNING = 'M8 2.5 14 13H2zM8 6.5v3M8 11.2v.1';

const styles = css`
  :host {
    display: block;
    overflow-y: auto;
  }
  ul {
    margin: 0;
    padding: 4px 0;
    list-style: none;
  }
  .problem {
    display: flex;
    gap: 8px;
    padding: 5px 12px;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--raised);
  }
  .icon {
    color: var(--warning);
  }
  .message {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .place {
    color: var(--accent);
    white-space: nowrap;
  }
`;

/** Asks the window to show a line of an open file. */
export class ShowLineEvent extends Event {
  constructor(
    readonly file: 'scene' | 'skin',
    readonly line: number,
  ) {
    super('show-line');
  }
}

/**
 * What is wrong in the open files. Each leads to its widget, or else to its line.
 *
 * @internal
 */
export class EditorProblems extends EditorPanel {
  static override styles = [controls, styles];

  protected readonly topics = ['problems'] as const;
  /** While its tab is behind another, it does no work. */
  @property({ attribute: false }) isShowing = false;

  protected override shouldUpdate(): boolean {
    return this.isShowing;
  }

  protected override render(): TemplateResult {
    const { all } = this.workbench.problems;
    if (all.length === 0) return html`<p class="hint">No problems.</p>`;
    return html`<ul @keydown=${this.#onKey}>
      ${all.map((problem) => html`<li>${this.#row(problem)}</li>`)}
    </ul>`;
  }

  #row({ message, key, file, line }: Problem): TemplateResult {
    const { session, workbench } = this;
    const node = session.scene.node(key);
    const content = html`${icon(WARNING)}<span class="message">${message}</span>`;
    const home = file === 'skin' ? session.skin : session.file;
    if (!home || (!node && !file)) return html`<div class="problem">${content}</div>`;

    const number = node ? lineAt(session.scene.text, node.start) : line;
    const name = baseName(workbench.files.desk.papersOf(home).name);
    const follow = (event: Event): void => {
      event.preventDefault();
      if (node) session.select([node.key]);
      else this.dispatchEvent(new ShowLineEvent(file!, number ?? 1));
    };
    return html`<a class="problem" href="#" @click=${follow}>
      ${content}<span class="place">${number ? `${name}:${number}` : name}</span>
    </a>`;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const links = [...this.renderRoot.querySelectorAll('a')];
    const at = links.indexOf(event.target as HTMLAnchorElement);
    const next = indexAfterKey(event.key, at, links.length, 'column');
    if (next === undefined) return;
    event.preventDefault();
    links[next]!.focus();
  };
}
